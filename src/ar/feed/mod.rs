//! The camera's newest picture and the board's pose, worked out on a thread of their own.
