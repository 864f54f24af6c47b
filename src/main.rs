mod games;
mod paint;
mod rules;
mod words;

fn main() {}
