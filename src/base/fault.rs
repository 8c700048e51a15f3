//! The one error type for bad input: a file, a line and a cause.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    pub file: String,
    /// Counted from 1. `None` when the file as a whole is at fault.
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string() }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}
