//! The browser hall on a database of the first release, which held its messages too.

use sqlx::{Connection, SqliteConnection};

use crate::folder::Folder;
use crate::hall::{ALICE, BRUNO, Hall};

#[tokio::test]
async fn its_messages_and_their_files_are_still_there() {
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/1/turnhall.db");
    let folder = Folder::new().with("turnhall-local.db", std::fs::read(frozen).unwrap());
    let path = folder.path("turnhall-local.db");
    let mut database = SqliteConnection::connect(path.to_str().unwrap()).await.unwrap();
    let posted = sqlx::query(
        r#"DELETE FROM tables;
           INSERT INTO threads VALUES (6, 'Gomoku', 1);
           INSERT INTO postings VALUES (7, 6, ?1, 1, ?1, 'export', NULL,
             '{"text":"kept","files":[{"name":"a.json","digest":"ab"}],"rows":[]}');
           INSERT INTO attachments VALUES (7, 'ab', x'00ff7b')"#,
    );
    posted.bind(ALICE.cast_signed()).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    for _ in 0..2 {
        let hall = Hall::start(&folder);
        let kept = hall.find(ALICE, |message| message.id == 7).await;
        assert_eq!((kept.channel, kept.ephemeral, &kept.card["text"]), (6, true, &"kept".into()));
        assert_eq!(hall.download(&kept).await, [0, 255, 123]);
        assert!(!hall.messages(BRUNO).await.contains(&kept));
    }
}
