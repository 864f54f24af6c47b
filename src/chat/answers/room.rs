//! `/room`: a room's settings, and what its moderators can do to its tables.

use super::suggestions::USUAL_CLOCKS;
use super::which::read_id;
use crate::chat::cards::{self, THREADS, game_name, outline};
use crate::chat::pen::Pen;
use crate::chat::press::{Press, RoomChange};
use crate::chat::visit::Visit;
use crate::chat::{Control, Invocation, Permission, Value, Venue, Visibility};
use crate::games;
use crate::hall::{Error, require};
use crate::ids::TableId;
use crate::rules::{Kind, Tone, Typed};
use crate::store::{Closure, Room, Sheet};
use crate::words::{Language, Phrase, say};

impl Visit<'_> {
    pub async fn room_command(&self, command: &Invocation) -> Result<(), Error> {
        let venue = self.managed()?;
        let old = self.store().room(venue.room).await?;
        let mut room = old.clone();
        room.open = command.flag("open").unwrap_or(room.open);
        if let Some(allowed) = command.text("allow") {
            room.barred.retain(|game| game != allowed);
        }
        if let Some(barred) =
            command.text("bar").filter(|barred| !room.barred.iter().any(|game| game == barred))
        {
            room.barred.push(super::game(barred)?.info.name.to_owned());
        }
        if let Some(Value::Number(most)) = command.value("tables") {
            room.most_tables = u32::try_from(*most).unwrap_or(0);
        }
        if let Some(clock) = command.text("clock") {
            room.clock = Typed::new(clock).as_str().parse()?;
        }
        if let Some(code) = command.text("language") {
            room.language = Language::ALL.into_iter().find(|language| language.code() == code);
        }
        let threads = THREADS.iter().find(|(word, _)| Some(*word) == command.text("threads"));
        room.threads = threads.map_or(room.threads, |(_, threads)| *threads);
        let (end, void) = (
            command.text("end").map(read_id).transpose()?,
            command.text("void").map(read_id).transpose()?,
        );
        if room != old {
            self.save_room(venue, &room).await?;
        }
        match (end, void) {
            (Some(_), Some(_)) => Err(say!("room-end-or-void").into()),
            (Some(id), None) => self.end_table(venue, id).await,
            (None, Some(id)) => self.void(venue, id).await,
            (None, None) => self.show_room(venue, &room).await,
        }
    }

    pub async fn room_control(&self, change: RoomChange, values: &[Value]) -> Result<(), Error> {
        let venue = self.managed()?;
        let mut room = self.store().room(venue.room).await?;
        match change {
            RoomChange::Open(open) => room.open = open,
            RoomChange::MostTables(most) => room.most_tables = most,
            RoomChange::Clock(clock) => room.clock = clock,
            RoomChange::Language(language) => room.language = language,
            RoomChange::Threads(threads) => room.threads = threads,
            RoomChange::Games => {
                let names = games::ALL.iter().map(|kind| kind.info.name);
                let allowed = |name: &&str| values.iter().any(|value| value.text() == Some(name));
                room.barred = names.filter(|name| !allowed(name)).map(str::to_owned).collect();
            }
            RoomChange::ListTables => {
                let tables = self.room_tables().await?.iter().map(|table| table.id).collect();
                return self.pick(&say!("room-pick-table"), tables, RoomChange::End).await;
            }
            RoomChange::ListResults => {
                return self
                    .pick(
                        &say!("room-pick-result"),
                        self.recent_results().await?,
                        RoomChange::AskVoid,
                    )
                    .await;
            }
            RoomChange::End(id) => return self.end_table(venue, id).await,
            RoomChange::AskVoid(id) => return self.ask_to_void(venue, id).await,
            RoomChange::Void(id) => return self.void(venue, id).await,
        }
        self.save_room(venue, &room).await?;
        self.show_room(venue, &room).await
    }

    pub async fn recent_results(&self) -> Result<Vec<TableId>, Error> {
        let venue = self.managed()?;
        Ok(self.store().finished_in(venue.id, venue.room, Room::MOST_TABLES).await?)
    }

    fn managed(&self) -> Result<Venue, Error> {
        let venue = self.venue()?;
        require(venue.caller_manages, say!("room-managers-only"))?;
        Ok(venue)
    }

    async fn save_room(&self, venue: Venue, room: &Room) -> Result<(), Error> {
        let within =
            say!("option-not-within", option = "tables", least = 1, most = Room::MOST_TABLES);
        require((1..=Room::MOST_TABLES).contains(&room.most_tables), within)?;
        self.hall()
            .save_room(
                (venue.id, venue.room),
                room.clone(),
                room.language.unwrap_or(venue.language),
            )
            .await
    }

    async fn show_room(&self, venue: Venue, room: &Room) -> Result<(), Error> {
        let mut pen = self.pen();
        pen.heading(&say!("room-title"));
        pen.line(&if room.open {
            say!("room-open", most = room.most_tables)
        } else {
            say!("room-is-closed")
        });
        let lacking =
            Permission::ALL.into_iter().filter(|permission| !venue.bot_may.include(*permission));
        let lacking: Vec<_> = lacking.map(permission_name).collect();
        pen.line(&if lacking.is_empty() {
            say!("room-permitted")
        } else {
            say!("room-lacking", permissions = lacking)
        });
        add_menus(&mut pen, room);
        let resize = |most: u32| match most.clamp(1, Room::MOST_TABLES) {
            most if most == room.most_tables => Press::Off,
            most => Press::Room(RoomChange::MostTables(most)),
        };
        let step = |most| if most > 5 { 5 } else { 1 };
        let switch = if room.open { say!("button-close-room") } else { say!("button-open-room") };
        let buttons = [
            (switch, Press::Room(RoomChange::Open(!room.open))),
            (say!("button-fewer-tables"), resize(room.most_tables - step(room.most_tables))),
            (say!("button-more-tables"), resize(room.most_tables + step(room.most_tables + 1))),
            (say!("button-end-table"), Press::Room(RoomChange::ListTables)),
            (say!("button-void"), Press::Room(RoomChange::ListResults)),
        ];
        pen.buttons(buttons.map(|(label, press)| pen.button(&label, &press, Tone::Plain)));
        self.show(&pen.finish()).await;
        Ok(())
    }

    async fn pick(
        &self,
        question: &Phrase,
        tables: Vec<TableId>,
        change: fn(TableId) -> RoomChange,
    ) -> Result<(), Error> {
        require(!tables.is_empty(), say!("room-nothing-to-pick"))?;
        let labels = self.labels(tables).await?;
        let mut pen = self.pen();
        pen.line(question);
        pen.menu(
            &say!("option-table"),
            labels.into_iter().map(|(id, label)| (label, Press::Room(change(id)), false)),
        );
        self.say(&pen.finish(), Visibility::Ephemeral).await;
        Ok(())
    }

    /// A moderator's reach is the room in which they have the permission.
    async fn sheet_in(&self, venue: Venue, id: TableId) -> Result<Sheet, Error> {
        let sheet = self.visible(id).await?.sheet.clone();
        require(sheet.room == venue.room, say!("room-other"))?;
        Ok(sheet)
    }

    async fn end_table(&self, venue: Venue, id: TableId) -> Result<(), Error> {
        let sheet = self.sheet_in(venue, id).await?;
        self.hall().close_table(id, Closure::Moderator).await?;
        self.announce("room-ended", &sheet).await
    }

    async fn ask_to_void(&self, venue: Venue, id: TableId) -> Result<(), Error> {
        let sheet = self.sheet_in(venue, id).await?;
        let mut pen = self.pen();
        pen.line(&outline(&sheet));
        pen.lines(cards::result(&sheet));
        pen.line(&say!("ask-void"));
        pen.row(pen.button(
            &say!("button-void-it"),
            &Press::Room(RoomChange::Void(id)),
            Tone::Danger,
        ));
        self.show(&pen.finish()).await;
        Ok(())
    }

    async fn void(&self, venue: Venue, id: TableId) -> Result<(), Error> {
        let sheet = self.sheet_in(venue, id).await?;
        self.hall().void(id).await?;
        self.announce("room-voided", &sheet).await
    }

    async fn announce(&self, deed: &'static str, sheet: &Sheet) -> Result<(), Error> {
        let (name, id) = (self.request.caller.name.as_str(), sheet.id.to_string());
        let mut pen = Pen::new(self.room_language().await?);
        pen.line(&say!(deed, name = name, id = id, table = outline(sheet)));
        self.say(&pen.finish(), Visibility::Public).await;
        Ok(())
    }
}

fn add_menus(pen: &mut Pen, room: &Room) {
    let game = |kind: &Kind| {
        let name = kind.info.name;
        pen.item(
            &game_name(name),
            name.to_owned(),
            !room.barred.iter().any(|barred| barred == name),
        )
    };
    let items: Vec<_> = games::ALL.iter().map(game).collect();
    let (id, most) = (Press::Room(RoomChange::Games).id(), u8::try_from(items.len()).unwrap_or(1));
    pen.row(Control::Menu { id, title: pen.plain(&say!("room-games")), items, most });

    let mut setting = |name: Phrase, items: Vec<(Phrase, RoomChange, bool)>| {
        let item = |(value, change, chosen)| {
            (say!("setting", name = name.clone(), value = value), Press::Room(change), chosen)
        };
        pen.menu(&name, items.into_iter().map(item));
    };
    let clocks = USUAL_CLOCKS.iter().filter_map(|clock| clock.parse().ok()).chain([room.clock]);
    let clocks =
        clocks.map(|clock| (cards::clock(clock), RoomChange::Clock(clock), clock == room.clock));
    setting(say!("room-clock"), clocks.collect());
    let languages = Language::ALL
        .into_iter()
        .zip(cards::languages())
        .map(|(language, (_, name))| (name, Some(language)));
    let languages = [(say!("language-server"), None)].into_iter().chain(languages);
    let languages = languages
        .map(|(name, language)| (name, RoomChange::Language(language), language == room.language));
    setting(say!("option-language"), languages.collect());
    let threads = THREADS.map(|(_, threads)| {
        (cards::threads(threads), RoomChange::Threads(threads), threads == room.threads)
    });
    setting(say!("option-threads"), threads.into());
}

fn permission_name(permission: Permission) -> Phrase {
    match permission {
        Permission::ViewChannel => say!("permission-view"),
        Permission::SendMessages => say!("permission-send"),
        Permission::EmbedLinks => say!("permission-embed"),
        Permission::AttachFiles => say!("permission-attach"),
        Permission::CreateThreads => say!("permission-threads"),
        Permission::SendInThreads => say!("permission-send-in-threads"),
    }
}
