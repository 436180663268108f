//! Recognises error messages that point to a program's surroundings, such as a missing library, and not to a bug in it.

const LACKING: &[&str] = &[
    // A library, or another file of the program's own.
    "No module named",
    "attempted relative import",
    "Cannot find module",
    "Cannot find package",
    "file not found",
    "undefined reference",
    "undefined symbol",
    "Undefined symbols",
    "unresolved import",
    "unresolved module",
    "can't find crate",
    "couldn't read",
    "does not exist",
    "cannot find symbol",
    "NoClassDefFoundError",
    // A file that it opens.
    "No such file",
    "FileNotFound",
    "NoSuchFile",
    "kind: NotFound",
    // Something that the sandbox forbids.
    "Permission denied",
    "Operation not permitted",
    "AccessDenied",
    "EACCES",
    // A screen or a terminal.
    "HeadlessException",
    "TclError",
    "Inappropriate ioctl",
    "setupterm",
    "document is not defined",
    "window is not defined",
    "prompt is not defined",
    "alert is not defined",
    // Node's globals, which a browser lacks.
    "process is not defined",
    "Buffer is not defined",
];

const OTHER_VERSION: &[&str] = &[
    // Python 2.
    "name 'raw_input'",
    "name 'xrange'",
    "attribute 'maxint'",
    // Later Pythons.
    "attribute 'bit_count'",
    "name 'cache'",
    "name 'pairwise'",
    "name 'batched'",
    "cannot import name",
    "'type' object is not subscriptable",
    "unsupported operand type(s) for |: 'type'",
    // Later JavaScript.
    "await is only valid",
    "import.meta",
    "groupBy is not a function",
    "union is not a function",
    "difference is not a function",
    // Later Java and Rust.
    "preview feature",
    "not supported in -source",
    "unstable",
    "experimental",
];

const OUT_OF_INPUT: &[&str] = &["EOFError", "in Scanner"];

/// The errors that Python 2's division, `range`, `map` and dictionaries cause under Python 3.
const PYTHON2_ERRORS: &[&str] = &["TypeError", "AttributeError"];

fn has_any(message: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| message.contains(phrase))
}

pub fn is_lacking(message: &str) -> bool {
    has_any(message, LACKING) && !names_own_symbol(message)
}

/// Whether Java's `cannot find symbol` names a lower-case variable. That is the program's own misspelling, and not a
/// class in a missing file.
fn names_own_symbol(message: &str) -> bool {
    let Some((_, name)) = message.split_once("cannot find symbol: variable ") else { return false };
    name.starts_with(char::is_lowercase) && !name.contains(' ')
}

pub fn is_out_of_input(message: &str) -> bool {
    has_any(message, OUT_OF_INPUT)
}

pub fn is_other_version(message: &str) -> bool {
    has_any(message, OTHER_VERSION)
}

pub fn may_be_python2(message: &str) -> bool {
    has_any(message, PYTHON2_ERRORS)
}
