//! The game that the page's exports write after their case. It is a record of turns, and nobody's answer.

use crate::text::lines::line_end;
use crate::text::token::{Cursor, Token};

/// The end of the record that begins at the cursor: `"total":8,"turns":[…]`, `Alice takes (2, 2) in …` or `Total: 8`.
pub fn record(mut cursor: Cursor) -> Option<Cursor> {
    if cursor.eat_any(&["Alice takes (", "Bob takes (", "Total: "]) {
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
