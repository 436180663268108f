//! What is to be tested, and what is known of it beforehand.

use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Capture,
    Tour,
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub task: Task,
    /// Present for a program that is run whole, and absent for a function or a command that reads LeetCode's cases.
    #[tsify(optional, type = "Whole | undefined")]
    pub whole: Option<Whole>,
    /// The user's own command, if that is what runs. Its words may hold the same names in braces as a template.
    #[serde(default)]
    pub command: Vec<String>,
    #[serde(default)]
    pub choice: FunctionChoice,
    /// Whether a returned tour may have any form that a printed one may, and count from 1.
    #[serde(default)]
    pub lenient: bool,
    /// Whether the program runs well below its usual speed, as Python does in a browser.
    #[serde(default)]
    pub is_slowed: bool,
    #[serde(default)]
    pub code: CodeFacts,
}

/// How to run a program that has its own `main`, and prints a tour.
#[derive(Debug, Default, Deserialize, Tsify)]
pub struct Whole {
    #[tsify(optional, type = "[number, number] | undefined")]
    pub size: Option<(usize, usize)>,
    /// The program's standard input. `{m}` and `{n}` stand for the size, and `{r}` and `{c}` for the start, or `{r1}`
    /// and `{c1}` for the start counted from 1.
    pub template: String,
}

/// How sure it is that the function under test is meant to solve the problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FunctionChoice {
    /// The function has LeetCode's name.
    #[default]
    Declared,
    /// The function was picked for its number of parameters, and there is nothing else to test.
    Likely,
    /// The function was picked for its number of parameters, but the program also runs whole, so it may be just a
    /// helper.
    Doubtful,
}

/// What was learnt by reading the source code. For a user's own command there is none to read.
#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeFacts {
    /// The code, without its comments and strings.
    pub text: String,
    pub prints: bool,
    pub reads_arguments: bool,
    pub opens_files: bool,
    /// Whether the code is Python in which our own parser, which knows every version, finds no error.
    pub is_well_formed_python: bool,
    /// Whether the code has `class Solution(object)`, which is LeetCode's starter for Python 2.
    pub may_be_python2: bool,
    /// The lines that held bytes of an encoding other than Unicode.
    pub undecoded_lines: Vec<u32>,
}
