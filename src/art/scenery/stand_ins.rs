//! Pictures that are printed in place of others of the same subject.

const IN_COLOR: &str = include_str!("../../../assets/scenery/stand-ins.txt");
const IN_BLACK: &str = include_str!("../../../assets/scenery/stand-ins-in-black.txt");

/// In colour, the emoji or prop for a picture that has only lines. In black, the prop for an emoji that has solid
/// patches, which a child cannot colour.
pub fn find(usual_name: &str, has_color: bool) -> Option<&'static str> {
    let table = if has_color { IN_COLOR } else { IN_BLACK };
    table.lines().find_map(|line| line.strip_prefix(usual_name)?.strip_prefix('\t'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::library::usual_name;
    use crate::art::scenery::prop_name;

    #[test]
    fn each_line_in_black_has_a_picture_by_its_usual_name_and_a_prop() {
        for (picture, prop) in IN_BLACK.lines().filter_map(|line| line.split_once('\t')) {
            assert_eq!((usual_name(picture), prop_name(prop)), (Some(picture), Some(prop)));
        }
    }
}
