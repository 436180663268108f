//! The words that tell a title from a header. Any other word may name a column, in any language.

/// Words that join a sentence or speak of a test, in the singular. Those that could name a coordinate are left out,
/// such as `a`, `i`, `first`, `from` and `to`.
const PROSE: &str = "an and are as at but by for here how in is it not of on or that the these this what why with \
    another can does has her his just only our please some their try use was you your \
    bad big correct custom easy edge fail failed failing good hard hidden large last more new next official own \
    passed passing public random simple small tricky wrong \
    answer bug case check contest data debug error example executed exercise expected homework input leetcode limit \
    output practice problem puzzle question result run runtime sample solution stdin submission task test testcase time \
    输入 最后执行的输入 测试 用例 测试用例 示例 样例";

/// Whether a word of this line cannot be the name of one of the knight's numbers.
pub fn is_prose(word: &str, line: &str) -> bool {
    let word = word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_ascii_lowercase();
    // Beside `mx`, it is a coordinate.
    if word == "my" {
        return !line.to_ascii_lowercase().contains("mx");
    }
    PROSE.split(' ').any(|prose| word == prose || word.strip_suffix('s') == Some(prose))
}
