//! Skips the record of turns that the page's exports write after a case, so that its total is not taken for an answer.

use crate::text::lines::line_end;
use crate::text::token::{Cursor, Token};

/// The end of the record that begins at the cursor: `"total":8,"turns":[…]`, `Alice takes (2, 2) in …` or `Total: 8`.
///
/// A total is a record's only after its turns, or if it is the 0 of no turns. Any other may be somebody's answer.
pub fn record(mut cursor: Cursor, follows_turns: bool) -> Option<Cursor> {
    let is_total = cursor.glimpse().trim_end() == "Total: 0" || follows_turns && cursor.eat("Total: ");
    if is_total || cursor.eat_any(&["Alice takes (", "Bob takes ("]) {
        cursor.at = line_end(cursor.text, cursor.at);
        return Some(cursor);
    }
    if !cursor.eat("total\":") || !matches!(cursor.take_several(), [Token::Number(_), Token::Mark(',')]) {
        return None;
    }
    cursor.skip_line_ends();
    (cursor.eat("\"turns\":") && cursor.eat("[")).then(|| {
        cursor.skip_to_close();
        cursor
    })
}
