//! Splitting a long name over lines, where a reader would pause. Formats freeze this.

/// A word of more letters is split, since on one line it would be a thin strip.
const LONGEST_LINE: usize = 5;
/// A line may end so many letters early or late, to end with a syllable.
const MOST_SHIFT: usize = 2;
const VOWELS: &str = "aeiouyàáâäãåæèéêëìíîïòóôöõøùúûüýąęаеёиоуыэюяαεηιουωάέήίόύώ";
/// Pairs of consonants that start a syllable together.
const BLENDS: [&str; 21] = [
    "ch", "ph", "sh", "th", "kh", "zh", "cz", "rz", "sz", "br", "cr", "dr", "fr", "gr", "pr", "tr", "bl",
    "cl", "fl", "gl", "pl",
];

/// The letters of a word, in about equal lines.
pub fn in_lines(letters: &[&str]) -> Vec<String> {
    let (count, starts) = (letters.len().div_ceil(LONGEST_LINE).max(1), syllable_starts(letters));
    let mut breaks = vec![0];
    for line in 1..count {
        let (even, before) = (line * letters.len() / count, breaks[line - 1]);
        let near = starts.iter().copied().filter(|&at| at > before + 1 && at.abs_diff(even) <= MOST_SHIFT);
        // Of two that are equally near, the later evens the lines out, since `even` is rounded down.
        breaks.push(near.rev().min_by_key(|at| at.abs_diff(even)).unwrap_or(even.max(before + 1)));
    }
    breaks.push(letters.len());
    breaks.windows(2).map(|ends| letters[ends[0]..ends[1]].concat()).collect()
}

/// Each syllable but the first starts with the consonant, or the blend, before its vowel.
fn syllable_starts(letters: &[&str]) -> Vec<usize> {
    let is_vowel = |at: usize| letters[at].to_lowercase().chars().any(|letter| VOWELS.contains(letter));
    let is_blend = |at: usize| BLENDS.contains(&letters[at..at + 2].concat().to_lowercase().as_str());
    let first_vowel = (0..letters.len()).find(|&at| is_vowel(at)).unwrap_or(letters.len());
    let later_vowels = (first_vowel + 2..letters.len()).filter(|&at| is_vowel(at) && !is_vowel(at - 1));
    later_vowels.map(|vowel| if is_blend(vowel - 2) { vowel - 2 } else { vowel - 1 }).collect()
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;

    #[test]
    fn names_break_between_syllables() {
        let names = [
            "Emma",
            "Oli/via",
            "So/phie",
            "Mi/chael",
            "Mat/thew",
            "Ga/briel",
            "Char/lotte",
            "Eliza/beth",
            "Chris/to/pher",
            "MAXIMI/LIAN",
            "Алек/сандр",
            "Sch/midt",
            "123/456",
        ];
        for name in names {
            let whole = name.replace('/', "");
            assert_eq!(super::in_lines(&whole.graphemes(true).collect::<Vec<_>>()).join("/"), name);
        }
    }
}
