//! `/help` and `/rules`.

use crate::chat::Visibility;
use crate::chat::cards::{self, game_name};
use crate::chat::pen::dotted;
use crate::chat::press::{Picks, Press};
use crate::chat::visit::Visit;
use crate::games;
use crate::hall::Error;
use crate::rules::{Kind, Look, Options, Tone};
use crate::words::say;

impl Visit<'_> {
    pub async fn help(&self) -> Result<(), Error> {
        let mut pen = self.pen();
        pen.heading(&say!("help-title"));
        pen.line(&say!("help"));
        pen.line(&if self.request.server.is_some() {
            say!("help-pick")
        } else {
            say!("help-in-dm")
        });
        let button = |kind: &Kind| {
            let press = if self.request.server.is_some() { Press::SetUp } else { Press::Rules };
            pen.button(&game_name(kind.info.name), &press(Picks::defaults(*kind)), Tone::Primary)
        };
        let buttons: Vec<_> = games::ALL.iter().map(button).collect();
        pen.buttons(buttons);
        self.show(&pen.finish()).await;
        Ok(())
    }

    /// Under the options of the caller's table of this game, or else of one in the room.
    pub async fn rules_here(&self, kind: Kind) -> Result<(), Error> {
        for listing in self.own_tables().await?.into_iter().chain(self.room_tables().await?) {
            if let Some(sheet) =
                self.store().sheet(listing.id).await?.filter(|sheet| sheet.game == kind.info.name)
            {
                return self.rules(kind, &sheet.options).await;
            }
        }
        self.rules(kind, &kind.terms(&Options::default())?.options).await
    }

    pub async fn rules(&self, kind: Kind, options: &Options) -> Result<(), Error> {
        let mut pen = self.pen();
        pen.heading(&game_name(kind.info.name));
        pen.lines(kind.rules(options));
        if kind.terms(options)?.chance {
            pen.line(&say!("rules-chance"));
        }
        if !kind.info.options.is_empty() {
            pen.small(&dotted(cards::options(kind, options, &[])));
        }
        let (view, look) =
            (kind.showcase(options), Look { language: pen.language(), ..Look::default() });
        pen.attach(
            "rules.png".into(),
            view.shown().picture(&look).png(),
            &view.shown().alt_text(&look),
        );
        if self.request.server.is_some() {
            pen.row(pen.button(
                &say!("button-play"),
                &Press::SetUp(Picks::defaults(kind)),
                Tone::Good,
            ));
        }
        self.say(&pen.finish(), Visibility::Ephemeral).await;
        Ok(())
    }
}
