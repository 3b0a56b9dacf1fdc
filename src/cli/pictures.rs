//! `mazepress pictures`.

use serde_json::Value;

use super::{Outcome, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// List only the themes and pictures with this in their name or group
    word: Option<String>,
}

/// Without case or separators, so that "jack o lantern" finds "jack-o-lantern".
fn plain(text: &str) -> String {
    text.to_lowercase().replace([' ', '-', '_', '\u{fe0f}'], "")
}

fn entries(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (choices, word) = (mazepress::choices(), arguments.word.as_deref().unwrap_or_default());
    let matches = |texts: &[&str]| texts.iter().any(|text| plain(text).contains(&plain(word)));
    // Each line with the heading that it stands under.
    let mut lines: Vec<(&str, String)> = Vec::new();
    for theme in entries(&choices["themes"]).filter(|theme| matches(&[text(&theme["name"]), "themes"])) {
        let pictures: Vec<&str> = entries(&theme["pictures"]).map(text).collect();
        lines.push(("themes", format!("{}: {}", text(&theme["name"]), pictures.join(" "))));
    }
    for picture in entries(&choices["pictures"]) {
        let [name, emoji, group] = ["name", "emoji", "group"].map(|field| text(&picture[field]));
        if matches(&[name, emoji, group]) {
            lines.push((group, format!("{emoji} {name}").trim_start().to_owned()));
        }
    }
    if lines.is_empty() {
        let fix = "try a shorter word in English, or `mazepress pictures` for all of them";
        return Err(error!("no-matching-picture", "no picture or theme matches `{word}`", word)
            .fix(fix)
            .into());
    }
    let groups = lines.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let listed: Vec<&str> = group.iter().map(|(_, line)| line.as_str()).collect();
        format!("{}\n  {}", group[0].0, listed.join("\n  "))
    });
    terminal::print(&groups.collect::<Vec<_>>().join("\n\n"))
}
