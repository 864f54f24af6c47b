use super::{Fault, Store, Tx};
use crate::rules::Time;

/// A stretch in which players could not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Outage {
    pub began: Time,
    pub ended: Time,
    /// Boards may have fallen behind, so short clocks wait for them.
    pub holds: bool,
}

impl Store {
    pub async fn outages(&self) -> Result<Vec<Outage>, Fault> {
        Ok(sqlx::query_as("SELECT * FROM outages ORDER BY ended").fetch_all(&self.readers).await?)
    }

    pub async fn last_sign_of_life(&self) -> Result<Option<Time>, Fault> {
        Ok(sqlx::query_scalar("SELECT at FROM sign_of_life").fetch_optional(&self.readers).await?)
    }
}

impl Tx {
    pub async fn sign_life(&mut self, at: Time) -> Result<(), Fault> {
        let query = sqlx::query("INSERT OR REPLACE INTO sign_of_life VALUES (1, ?)");
        query.bind(at).execute(&mut self.0).await?;
        Ok(())
    }

    /// Also forgets the outages that ended before `horizon`.
    pub async fn add_outage(&mut self, outage: Outage, horizon: Time) -> Result<(), Fault> {
        let query = sqlx::query(
            "INSERT OR REPLACE INTO outages VALUES (?1, ?2, ?3); DELETE FROM outages WHERE ended < ?4",
        );
        let query = query.bind(outage.began).bind(outage.ended).bind(outage.holds).bind(horizon);
        query.execute(&mut self.0).await?;
        self.sign_life(outage.ended).await
    }
}
