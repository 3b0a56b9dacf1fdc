//! An ISBN, with its check digit verified.

use crate::diagnostic::{Diagnostic, Result};

pub fn checked(text: &str) -> Result<String> {
    let upper = text.trim().to_uppercase().replace(['‐', '‑', '–'], "-");
    let number = ["ISBN-13", "ISBN-10", "ISBN"]
        .iter()
        .find_map(|prefix| upper.strip_prefix(prefix))
        .unwrap_or(&upper)
        .trim_start_matches([':', ' ']);
    let digit = |letter: char| if letter == 'X' { Some(10) } else { letter.to_digit(10) };
    let digits: Vec<u32> = number
        .chars()
        .filter(|letter| !"- ".contains(*letter))
        .map(digit)
        .collect::<Option<_>>()
        .unwrap_or_default();
    let check = match digits.split_last() {
        Some((_, body @ [9, 7, 8 | 9, ..])) if body.len() == 12 && !body.contains(&10) => {
            (10 - body.iter().zip([1, 3].iter().cycle()).map(|(digit, weight)| digit * weight).sum::<u32>()
                % 10)
                % 10
        }
        Some((_, body)) if body.len() == 9 && !body.contains(&10) => {
            body.iter().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11
        }
        _ => {
            return Err(Diagnostic::error(format!("`{text}` is not an ISBN"))
                .fix("write its 13 digits, which start with 978 or 979"));
        }
    };
    if digits.last() != Some(&check) {
        let check = char::from_digit(check, 10).unwrap_or('X');
        let cause =
            Diagnostic::error(format!("the ISBN's check digit is wrong: its other digits give {check}"));
        return Err(cause.fix("look for a mistyped or swapped digit"));
    }
    Ok(format!("ISBN {number}"))
}
