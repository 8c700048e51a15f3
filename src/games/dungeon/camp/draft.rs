//! A hero in the making.

use crate::{
    base::chance::Chance,
    games::dungeon::sim::{ABILITIES_OF_A_HERO, Ability, Class, Hero, Known, People},
    t,
};

#[derive(Clone)]
pub(super) struct Draft {
    pub people: Known<People>,
    pub class: Known<Class>,
    /// The ability whose details show.
    pub shown: Option<Known<Ability>>,
    name: String,
    /// Of every class, so that a look at another class loses nothing.
    picked: Vec<Known<Ability>>,
    /// As the creator opened.
    blank: Hero,
    chance: Chance,
}

impl Draft {
    pub fn new(mut chance: Chance, others: &[Hero]) -> Option<Self> {
        let (people, class) =
            (*Known::<People>::all().ok()?.first()?, *Known::<Class>::all().ok()?.first()?);
        let name = free_name(&mut chance, people, others);
        let blank = Hero { name: name.clone(), people, class, abilities: Vec::new() };
        Some(Self { people, class, shown: None, name, picked: Vec::new(), blank, chance })
    }

    /// As far as it is made, with its abilities in the order of its class.
    pub fn hero(&self) -> Hero {
        let abilities =
            self.class.abilities.iter().copied().filter(|one| self.picked.contains(one)).collect();
        Hero { name: self.name.clone(), people: self.people, class: self.class, abilities }
    }

    pub fn is_begun(&self) -> bool {
        !self.picked.is_empty() || self.hero() != self.blank
    }

    pub fn rename(&mut self, name: &str) {
        self.name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    }

    pub fn suggest_name(&mut self, others: &[Hero]) {
        let taken = [others, &[self.hero()]].concat();
        self.name = free_name(&mut self.chance, self.people, &taken);
    }

    /// Shows an ability, and puts it back or takes it if there is room.
    pub fn toggle(&mut self, ability: Known<Ability>) {
        self.shown = Some(ability);
        if self.picked.contains(&ability) {
            self.picked.retain(|picked| *picked != ability);
        } else if self.hero().abilities.len() < ABILITIES_OF_A_HERO {
            self.picked.push(ability);
        }
    }

    /// Fails with the reason why it cannot be saved yet.
    pub fn finish(&self, others: &[Hero]) -> Result<Hero, String> {
        let hero = self.hero();
        match ABILITIES_OF_A_HERO - hero.abilities.len() {
            _ if hero.name.is_empty() => Err(t!("camp-needs-name")),
            _ if is_taken(&hero.name, others) => Err(t!("camp-name-taken", name = hero.name)),
            0 => Ok(hero),
            more => Err(t!("camp-needs-abilities", more = more)),
        }
    }
}

fn is_taken(name: &str, others: &[Hero]) -> bool {
    others.iter().any(|other| other.name.to_lowercase() == name.to_lowercase())
}

/// A beginning and an ending in the manner of the people.
fn free_name(chance: &mut Chance, people: Known<People>, others: &[Hero]) -> String {
    let [heads, tails] =
        ["heads", "tails"].map(|part| t!(&format!("camp-name-{part}-{}", people.id)));
    let names: Vec<String> = (heads.split_whitespace())
        .flat_map(|head| tails.split_whitespace().map(move |tail| format!("{head}{tail}")))
        .filter(|name| !is_taken(name, others))
        .collect();
    chance.pick(&names).cloned().unwrap_or_default()
}
