//! An ISBN, with its check digit verified.

use crate::diagnostic::Result;

pub struct Isbn {
    /// As the author grouped it, after "ISBN".
    pub printed: String,
    /// The number in its barcode.
    pub ean: [u8; 13],
}

/// The line on the copyright page.
pub fn checked(text: &str) -> Result<String> {
    read(text).map(|isbn| isbn.printed)
}

fn check_digit_of_13(body: &[u32]) -> u32 {
    let sum: u32 = body.iter().zip([1, 3].iter().cycle()).map(|(digit, weight)| digit * weight).sum();
    (10 - sum % 10) % 10
}

pub fn read(text: &str) -> Result<Isbn> {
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
            check_digit_of_13(body)
        }
        Some((_, body)) if body.len() == 9 && !body.contains(&10) => {
            body.iter().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11
        }
        _ => {
            return Err(error!(
                "not-an-isbn",
                "`{text}` is not an ISBN", "write its 13 digits, which start with 978 or 979", text
            ));
        }
    };
    if digits.last() != Some(&check) {
        let check = char::from_digit(check, 10).unwrap_or('X');
        let cause = error!(
            "isbn-check-digit",
            "the ISBN's check digit is wrong: its other digits give {digit}",
            "look for a mistyped or swapped digit",
            digit = check
        );
        return Err(cause);
    }
    // An old number of ten digits is barcoded with 978 before it, and a new check digit.
    let prefix: &[u32] = if digits.len() == 10 { &[9, 7, 8] } else { &[] };
    let mut ean = [prefix, &digits[..digits.len() - 1]].concat();
    ean.push(check_digit_of_13(&ean));
    Ok(Isbn { printed: format!("ISBN {number}"), ean: std::array::from_fn(|place| ean[place] as u8) })
}
