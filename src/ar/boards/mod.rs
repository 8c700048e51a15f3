//! The pictures that a level can stand on.
