//! A*, reachable sets and flow fields agree with each other on any board.

use fivefold::{
    grid::{Cell, Grid, Ground},
    pathing::{DIAGONAL, FlowField, Moves, STRAIGHT, Walker},
};
use proptest::{collection::vec, option::weighted, prelude::*, sample::select};

use crate::support::seeded;

const SIDE: i32 = 8;

fn boards() -> impl Strategy<Value = Grid<Option<u32>>> {
    vec(weighted(0.75, 1..9_u32), (SIDE * SIDE) as usize).prop_map(|costs| {
        Grid::from_fn(SIDE, SIDE, |cell| costs[(cell.y * SIDE + cell.x) as usize])
    })
}

fn cells() -> impl Strategy<Value = Cell> {
    (0..SIDE, 0..SIDE).prop_map(|(x, y)| Cell::new(x, y))
}

fn moves() -> impl Strategy<Value = Moves> {
    select(vec![Moves::Four, Moves::Eight, Moves::King])
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_rows_between_two_corners_hold_just_the_cells_on_the_board(
        [left, top, right, bottom] in [-3..SIDE + 3, -3..SIDE + 3, -3..SIDE + 3, -3..SIDE + 3],
    ) {
        let grid = Grid::from_fn(SIDE, SIDE - 2, |cell| cell);
        let rows = grid.rows_between(Cell::new(left, top), Cell::new(right, bottom));
        let inside = (grid.iter().map(|(_, cell)| cell))
            .filter(|cell| (left..=right).contains(&cell.x) && (top..=bottom).contains(&cell.y));
        prop_assert!(rows.flatten().eq(inside));
    }

    #[test]
    fn a_route_is_walkable_and_costs_what_it_says(
        board in boards(), moves in moves(), from in cells(), to in cells(),
    ) {
        let cost = |cell: Cell| board.get(cell).copied().flatten();
        let route = Walker { moves, cost }.route(from, to);
        prop_assume!(route.is_some());
        let route = route.unwrap();
        prop_assert_eq!((route.cells[0], route.cells[route.cells.len() - 1]), (from, to));
        let mut total = 0;
        for step in route.cells.windows(2) {
            let (a, b) = (step[0], step[1]);
            prop_assert_eq!(a.steps_to(b), 1);
            let is_diagonal = a.x != b.x && a.y != b.y;
            if is_diagonal {
                prop_assert_ne!(moves, Moves::Four);
                prop_assert!(cost(Cell::new(a.x, b.y)).and(cost(Cell::new(b.x, a.y))).is_some());
            }
            let length = if is_diagonal && moves == Moves::Eight { DIAGONAL } else { STRAIGHT };
            total += length * u64::from(cost(b).unwrap());
        }
        prop_assert_eq!(total, route.cost);
    }

    #[test]
    fn the_flow_field_finds_what_a_star_does(board in boards(), moves in moves(), goal in cells()) {
        let ground = Ground::new(board.clone());
        prop_assume!(ground.cost(goal).is_some());
        let flow = FlowField::new(&ground, moves, goal);
        let walker = Walker { moves, cost: |cell: Cell| ground.cost(cell) };
        for (from, _) in board.iter().filter(|(_, cost)| cost.is_some()) {
            let cheapest = walker.route(from, goal).map(|route| route.cost);
            prop_assert_eq!(flow.cost_from(from), cheapest);
            let end = std::iter::successors(Some(from), |&cell| flow.next(cell)).take(99).last();
            prop_assert_eq!(end == Some(goal), cheapest.is_some());
        }
    }

    #[test]
    fn a_cell_is_in_reach_when_its_route_is_cheap_enough(
        board in boards(), moves in moves(), from in cells(), budget in 0..20_u32,
    ) {
        let walker = Walker { moves, cost: |cell: Cell| board.get(cell).copied().flatten() };
        let mut expected: Vec<(Cell, u64)> = (board.iter())
            .filter_map(|(to, _)| Some((to, walker.route(from, to)?.cost)))
            .filter(|&(_, cost)| cost <= u64::from(budget) * STRAIGHT)
            .collect();
        let mut reached = walker.reachable(from, budget);
        expected.sort();
        reached.sort();
        prop_assert_eq!(reached, expected);
    }
}
