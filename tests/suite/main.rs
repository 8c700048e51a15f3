//! All tests, in one binary: each further one would link the engine again.

mod games;
mod support;
