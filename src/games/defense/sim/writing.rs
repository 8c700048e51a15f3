//! Writes a level as a person would.

use super::{Group, Level, Wave};

impl Level {
    /// The text of its file, without the fields that are at their defaults.
    pub fn to_ron(&self) -> String {
        let Self { look, style, directions, gold, lives, .. } = self;
        let mut fields = vec![
            format!("look: {look:?}"),
            format!("style: {style:?}"),
            format!("directions: {directions}"),
            format!("gold: {gold}"),
            format!("lives: {lives}"),
        ];
        if let Some(towers) = &self.towers {
            let ids: Vec<&String> = towers.iter().map(|kind| &kind.id).collect();
            fields.push(format!("towers: {ids:?}"));
        }
        match self.endless {
            Some(endless) => fields.push(format!("endless: (density: {})", endless.density)),
            None => fields.extend([
                format!("rows: [{}]", block(self.rows.iter().map(|row| format!("{row:?}")))),
                format!("waves: [{}]", block(self.waves.iter().map(wave))),
            ]),
        }
        format!("DefenseLevel({})\n", block(fields))
    }
}

fn wave(wave: &Wave) -> String {
    let groups = match &wave.groups[..] {
        [only] => group(only),
        several => block(several.iter().map(group)),
    };
    match wave.health {
        100 => format!("(groups: [{groups}])"),
        health => format!("(health: {health}, groups: [{groups}])"),
    }
}

fn group(&Group { enemy, count, gap, wait, spawn }: &Group) -> String {
    let wait = if wait > 0 { format!(", wait: {wait}") } else { String::new() };
    let spawn = spawn.map(|spawn| format!(", spawn: {spawn}")).unwrap_or_default();
    format!("(enemy: {:?}, count: {count}, gap: {gap}{wait}{spawn})", enemy.id)
}

/// One item a line, indented.
fn block(items: impl IntoIterator<Item = String>) -> String {
    let indented = |item: String| format!("\n{item},").replace('\n', "\n    ");
    items.into_iter().map(indented).collect::<String>() + "\n"
}
