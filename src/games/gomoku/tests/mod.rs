//! Gomoku's own tests.
