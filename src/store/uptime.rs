use super::{Fault, Store, Tx};
use crate::rules::Time;
use crate::table::Outage;

impl Store {
    pub async fn outages(&self) -> Result<Vec<Outage>, Fault> {
        let query = sqlx::query_as("SELECT began, ended, holds FROM outages ORDER BY ended");
        let rows = query.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(began, ended, holds)| Outage { began, ended, holds }).collect())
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
