//! The options by which `/review` and `/study` are given a game from elsewhere.

use tokio::task::spawn_blocking;

use super::values::Text;
use crate::chat::Upload;
use crate::chat::context::Context;
use crate::hall::Error;
use crate::line::Import;
use crate::record::Record;
use crate::rules::{Kind, Options};
use crate::saved;
use crate::table::require;
use crate::words::say;

pub fn read_options(text: Option<Text<100>>) -> Result<Options, Error> {
    let text = text.map(|Text(text)| text).unwrap_or_default();
    Ok(Options::read(text.split([' ', ',']).filter(|pair| !pair.is_empty()))?)
}

/// Only a record may be large, and only a file's bytes show whether it is one.
pub async fn read_file(
    cx: &Context<'_>,
    file: &Upload,
    game: Option<Kind>,
    options: Options,
) -> Result<Import, Error> {
    require(
        file.size <= Record::MOST_BYTES,
        say!("import-too-large", most = Import::MOST_BYTES >> 10),
    )?;
    let _ticket = cx.hall.lane.join(cx.caller_id())?;
    let bytes = cx.door.fetch(file).await.map_err(|_| say!("layout-file-lost"))?;
    let read = move || Import::read(&saved::decode(&bytes), bytes.len(), game, &options);
    Ok(spawn_blocking(read).await.map_err(|_| say!("fault"))??)
}
