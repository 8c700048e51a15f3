//! What is seen and heard: the ground's picture, the camera, and the characters' acting.

use std::collections::HashSet;

use fivefold::{
    base::{content, source::Source},
    client::{
        Request,
        camera::{Eye, Rig},
        display::Layout,
        models::Models,
    },
    games::duel::{
        sim::{CHUNK, Content, Control, Entrant, Girder, Lineup, PIXEL, lineup::KINDS, obey},
        view::{ChunkView, Feeling, Occasion, Puppet},
    },
};

use super::*;
use crate::support::{client::Client, scratch};

fn open(level: Source, fighters: u32, teams: usize) -> Client {
    let mut lineup = Lineup::against("easy");
    lineup.teams.extend(
        KINDS[2..teams].iter().map(|kind| Entrant::new(kind, Control::Computer("easy".into()))),
    );
    let options = &mut lineup.options;
    (options.fighters, options.wind, options.mines, options.barrels, options.crates) =
        (fighters, 0, 0, 0, 0);
    let setup = Setup { lineup: Some(lineup.text()), ..Setup::seeded(1) };
    let mut client = Client::start(&scratch());
    client.request(Request::Begin { game: &Duel, level, setup, by_bot: false });
    client
}

fn level(theme: &str, outlines: &str) -> Source {
    let land = block("Land", -50, -100, 2100, 320);
    source(&format!(
        "DuelLevel(size: (2048, 768), water: 64, theme: {theme:?}, ground: (outlines: [{land}, {outlines}]))"
    ))
}

/// One against one on a plain, with the player at 20, ready to act, and the foe at `foe`.
fn face_off(foe: f32) -> Client {
    let mut client = open(level("mountain", ""), 1, 2);
    let world = client.world();
    for mut fighter in world.query::<&mut Fighter>().iter_mut(world) {
        fighter.position = Vec2::new([20.0, foe][fighter.team], FLOOR + RADIUS);
    }
    client.play("expect duel.fire 3");
    client
}

fn order(client: &mut Client, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        obey(client.world(), 0, command);
    }
}

fn puppet(client: &mut Client, id: usize) -> (Feeling, Option<String>) {
    let world = client.world();
    let mut puppets = world.query::<&Puppet>();
    let puppet = puppets.iter(world).find(|puppet| puppet.fighter == id).unwrap();
    (puppet.feeling, puppet.remark.clone().map(|(text, _)| text))
}

#[track_caller]
fn assert_acts(client: &mut Client, id: usize, feeling: Feeling, occasion: Occasion) {
    let remarks = occasion.remarks(KINDS[id]);
    for _ in 0..120 {
        let (felt, said) = puppet(client.play("wait 0.05"), id);
        if felt == feeling && said.is_some_and(|said| remarks.lines().any(|line| line == said)) {
            return;
        }
    }
    panic!("fighter {id} was never {feeling:?} with a remark of {occasion:?}");
}

fn chunk_meshes(world: &mut World) -> HashSet<AssetId<Mesh>> {
    world.query_filtered::<&Mesh3d, With<ChunkView>>().iter(world).map(|mesh| mesh.id()).collect()
}

/// The pixels that the ground's face and all that stands out from it cover.
fn drawn_pixels(world: &mut World) -> Vec<bool> {
    let size = world.resource::<Ground>().mask().size();
    let mut drawn = vec![false; (size.x * size.y) as usize];
    for id in chunk_meshes(world) {
        let mesh = world.resource::<Assets<Mesh>>().get(id).unwrap();
        let corners = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap();
        for triangle in
            corners.as_chunks::<3>().0.iter().filter(|it| it.iter().all(|at| at[2] > 0.49))
        {
            let [a, b, c] = triangle.map(|[x, y, _]| Vec2::new(x, y) / PIXEL);
            let least = a.min(b).min(c).as_ivec2().max(IVec2::ZERO);
            let most = a.max(b).max(c).as_ivec2().min(size - 1);
            for (x, y) in (least.y..=most.y).flat_map(|y| (least.x..=most.x).map(move |x| (x, y))) {
                let at = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
                let covers = |(from, to): (Vec2, Vec2)| (to - from).perp_dot(at - from) >= -0.01;
                drawn[(y * size.x + x) as usize] |= (b - a).perp_dot(c - a) > 0.0
                    && [(a, b), (b, c), (c, a)].into_iter().all(covers);
            }
        }
    }
    drawn
}

/// Draws back until the whole of a test's map is near enough to the view to be drawn.
fn survey(client: &mut Client, x: f32) {
    let mut rig = client.play("wheel -20; wait 0.1").world().resource_mut::<Rig>();
    let to_middle = Vec3::new(x, 12.0, 0.0) - rig.focus;
    rig.pan(to_middle);
    rig.cut();
    client.play("wait 0.1");
}

fn change_ground(client: &mut Client, change: impl FnOnce(&mut Ground, &mut Physics)) {
    client.world().resource_scope(|world, mut ground: Mut<Ground>| {
        change(&mut ground, &mut world.resource_mut::<Physics>());
    });
    client.play("wait 0.05");
}

#[test]
fn the_picture_of_the_ground_is_its_collision() {
    // Thin shelves close above each other, and an overhang at the map's edge and top.
    let shelves = [500, 518, 536].map(|y| block("Land", 300, y, 700, y + 8)).join(", ");
    let overhang = [block("Land", -50, 0, 40, 900), block("Land", 0, 700, 250, 900)].join(", ");
    let mut client = open(level("desert", &format!("{shelves}, {overhang}")), 1, 2);
    change_ground(&mut client, |ground, physics| {
        ground.build(Girder::at(Vec2::new(40.0, 20.0), 0.5), physics);
        ground.carve(Crater { x: 1310, y: 660, radius: 14 }, physics);
        let mut chance = fastrand::Rng::with_seed(1);
        for index in 0..150 {
            let radius = [6, 6, 14, 26, 52][index % 5];
            ground.carve(
                Crater { x: chance.i32(-20..2068), y: chance.i32(60..560), radius },
                physics,
            );
        }
    });
    survey(&mut client, 32.0);
    let drawn = drawn_pixels(client.world());
    let mask = client.world().resource::<Ground>().mask();
    // The outline is smoothed, so it may stray from the pixels by less than one of its squares.
    let is_plainly = |x: i32, y: i32| {
        (-3..=3).all(|dy| (-3..=3).all(|dx| mask.get(x + dx, y + dy) == mask.get(x, y)))
    };
    let wrong: Vec<_> = (0..)
        .zip(drawn)
        .map(|(index, is_drawn)| (index % 2048, index / 2048, is_drawn))
        .filter(|&(x, y, is_drawn)| is_drawn != mask.get(x, y) && is_plainly(x, y))
        .collect();
    assert!(
        wrong.is_empty(),
        "{} pixels, such as {:?}",
        wrong.len(),
        wrong.iter().step_by(1 + wrong.len() / 12).collect::<Vec<_>>()
    );
}

#[test]
fn a_blast_redraws_only_the_chunk_that_it_touched() {
    let mut client = open(level("polar", ""), 1, 2);
    survey(&mut client, 32.0);
    let before = chunk_meshes(client.world());
    let crater = Crater { x: 3 * CHUNK / 2, y: CHUNK / 2, radius: 52 };
    change_ground(&mut client, |ground, physics| ground.carve(crater, physics));
    let after = chunk_meshes(client.world());
    assert_eq!((after.len(), after.difference(&before).count()), (before.len(), 1));
}

#[test]
fn ground_far_from_the_view_is_let_go_and_drawn_again() {
    let mut client = open(level("polar", ""), 1, 2);
    survey(&mut client, 32.0);
    let all = chunk_meshes(client.world()).len();
    survey(&mut client, 0.0);
    assert!(chunk_meshes(client.world()).len() < all);
    survey(&mut client, 32.0);
    assert_eq!(chunk_meshes(client.world()).len(), all);
}

#[test]
fn everything_has_its_model_its_sound_and_its_remarks() {
    let mut client = open(level("beach", &block("Land", 300, 600, 900, 660)), 4, 4);
    let sounds: HashSet<String> =
        content::load::<std::collections::HashMap<String, ron::Value>>("duel/sounds.ron")
            .unwrap()
            .into_keys()
            .collect();
    let (content, models) = (Content::load().unwrap(), client.world().resource::<Models>());
    for weapon in &content.weapons {
        assert!(models.contains(&weapon.id) && sounds.contains(&weapon.id), "{}", weapon.id);
    }
    let themes = content::file("duel/themes.ron").unwrap();
    for name in std::str::from_utf8(themes.bytes()).unwrap().split('"').skip(1).step_by(2) {
        let is_theme = content.themes.iter().any(|theme| theme == name);
        assert!(name.starts_with('#') || is_theme || models.contains(name), "{name}");
    }
    let mut remarks = HashSet::new();
    for (kind, occasion) in
        KINDS.iter().flat_map(|kind| Occasion::ALL.map(|occasion| (kind, occasion)))
    {
        assert!(sounds.contains(&occasion.sound(kind)), "{kind} {occasion:?}");
        assert!(occasion.remarks(kind).lines().count() >= 4, "{kind} {occasion:?}");
        for remark in occasion.remarks(kind).lines() {
            assert!(remark.len() <= 32 && remarks.insert(remark.to_owned()), "{remark}");
        }
    }
}

#[test]
fn the_camera_sees_where_each_far_weapon_first_strikes() {
    for (weapon, degrees) in
        [("rocket", 40.0), ("homing", 50.0), ("airstrike", 0.0), ("walker", 0.0)]
    {
        let mut client = face_off(50.0);
        order(
            &mut client,
            [
                Command::Select(weapon.into()),
                Command::Mark(Vec2::new(48.0, FLOOR + 0.5)),
                Command::Aim(f32::to_radians(degrees)),
            ],
        );
        client.play("wait 0.1; press Space; wait 1.2; release Space");
        let mut craters = (0..400).map(|_| {
            client.play("wait 0.05").world().resource::<Ground>().craters().first().copied()
        });
        let crater = craters.find_map(|crater| crater).expect(weapon);
        let at = IVec2::new(crater.x, crater.y).as_vec2() * PIXEL;
        let world = client.world();
        let seen = world.resource::<Eye>().project(at.extend(0.0)).unwrap();
        assert!(at.x > 28.0, "{weapon} stayed at {at}");
        assert!(
            world.resource::<Layout>().screen.shrink(30.0).contains(seen),
            "{weapon} at {seen}"
        );
    }
}

#[test]
fn a_fuse_frightens_and_a_self_hit_shames() {
    let mut client = face_off(22.0);
    order(&mut client, [Command::Select("dynamite".into()), Command::Charge]);
    assert_acts(&mut client, 1, Feeling::Afraid, Occasion::Fear);
    assert_acts(&mut client, 0, Feeling::Ashamed, Occasion::Shame);
}

#[test]
fn a_hit_is_gloated_over_and_the_winner_dances() {
    let mut client = face_off(30.0);
    let world = client.world();
    let foe = world.resource::<Roster>()[1];
    world.get_mut::<Fighter>(foe).unwrap().health = 20;
    assert_eq!(puppet(client.play("wait 0.1"), 1).0, Feeling::Weary);
    order(&mut client, [Command::Select("sniper".into()), Command::Aim(0.0), Command::Charge]);
    assert_acts(&mut client, 0, Feeling::Glad, Occasion::Glee);
    assert_acts(client.play("wait 2"), 0, Feeling::Triumphant, Occasion::Won);
}
