//! What is printed in colour for a picture that has only lines.

const TABLE: &str = include_str!("../../../assets/scenery/stand-ins.txt");

/// The emoji or prop of the same subject as the picture of this usual name.
pub fn find(usual_name: &str) -> Option<&'static str> {
    TABLE.lines().find_map(|line| line.strip_prefix(usual_name)?.strip_prefix('\t'))
}
