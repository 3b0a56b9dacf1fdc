//! `mazepress check`.

use std::path::PathBuf;

use mazepress::Draft;
use mazepress::summary::{Puzzle, Selling, Summary};
use serde_json::{Value, json};

use super::terminal::counted;
use super::{Outcome, Source, advice, pdfs, shared, terminal};

const PLOT_WIDTH: usize = 70;
const PLOT_HEIGHT: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// More specs, such as the other volumes of a series. Any maze that two of them share is reported
    #[arg(value_name = "MORE")]
    more: Vec<PathBuf>,
    /// Print the report as JSON, for scripts
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { source, more, json }: &Arguments) -> Outcome {
    if more.is_empty() {
        let drafted = draft(source);
        if *json {
            terminal::print(&format!("{:#}", as_json(&drafted)))?;
        }
        return finish(&drafted?, *json);
    }
    let (mut books, mut reports, mut failed) = (Vec::new(), Vec::new(), Vec::new());
    for spec in [&source.spec].into_iter().chain(more) {
        let (name, drafted) =
            (spec.display().to_string(), draft(&Source { spec: spec.clone(), seed: source.seed.clone() }));
        let mut report = as_json(&drafted);
        report["spec"] = name.as_str().into();
        reports.push(report);
        books.extend(drafted.iter().map(|draft| (name.clone(), draft.summary().puzzles)));
        if !json {
            terminal::print(&format!("== {name}"))?;
        }
        if let Err(error) = drafted.and_then(|draft| finish(&draft, *json)) {
            terminal::report(error.diagnostics());
            failed.push(name);
        }
    }
    let shared = shared::find(&books);
    terminal::print(&match json {
        true => format!("{:#}", json!({ "ok": failed.is_empty(), "books": reports, "shared": shared })),
        false if shared.is_empty() => format!("\nThese {} share no maze.", counted(books.len(), "book")),
        false => format!("\nThese books share {}.", counted(shared.len(), "maze")),
    })?;
    terminal::report(&shared::warnings(&shared));
    if failed.is_empty() {
        Ok(())
    } else {
        Err(error!("check-failed", "{failed} did not pass", "see above", failed).into())
    }
}

fn draft(source: &Source) -> Outcome<Draft> {
    let draft = terminal::draft(&source.load()?, true)?;
    // Only writing the PDFs shows whether every font can be embedded.
    if draft.check().is_ok() {
        pdfs(&draft)?;
    }
    Ok(draft)
}

fn as_json(drafted: &Outcome<Draft>) -> Value {
    match drafted {
        // By way of text, since a value would spell out the error in every short number.
        Ok(draft) => {
            serde_json::to_string(&draft.summary()).and_then(|text| text.parse()).unwrap_or_default()
        }
        Err(error) => json!({ "ok": false, "diagnostics": error.diagnostics() }),
    }
}

fn finish(draft: &Draft, is_json: bool) -> Outcome {
    if !is_json {
        terminal::print(&report(&draft.summary()))?;
    }
    terminal::report(&advice(draft));
    draft.check()
}

fn report(summary: &Summary) -> String {
    let mut lines = vec![format!("{}: {}", summary.title, counted(summary.mazes, "maze")), String::new()];
    lines
        .extend(summary.print.rows(summary.pages).iter().map(|(name, figure)| format!("{name:<18}{figure}")));
    let row = |cells: [&str; 6]| {
        format!(
            "{:<26}{:>6}  {:<18}{:<14}{:<14}{}",
            cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]
        )
    };
    lines.extend([String::new(), row(["Section", "Mazes", "Sizes", "Asked", "Measured", "Worst miss"])]);
    let span = |from: String, to: String| if from == to { from } else { format!("{from} to {to}") };
    let levels = |[low, high]: [f64; 2]| span(format!("{low:.1}"), format!("{high:.1}"));
    for (index, section) in summary.sections.iter().enumerate() {
        let title: String = format!("{} {}", index + 1, section.title.as_deref().unwrap_or_default())
            .chars()
            .take(25)
            .collect();
        lines.push(row([
            &title,
            &section.count.to_string(),
            &span(section.smallest.clone(), section.largest.clone()),
            &section.asked.map_or("-".into(), levels),
            &levels(section.measured),
            &section.worst_miss.map_or("-".into(), |miss| format!("{miss:.2}")),
        ]));
    }
    lines.push(String::new());
    lines.extend(plot(&summary.puzzles));
    lines.extend(summary.selling.iter().flat_map(|selling| before_selling(selling, &summary.print.printer)));
    lines.join("\n")
}

fn before_selling(selling: &Selling, printer: &str) -> Vec<String> {
    let made = selling.model_made.rows();
    let heading = match made.is_empty() {
        true => "This book holds nothing built-in that a model (AI) made.",
        false => "Built into mazepress and made by a model (AI), in this book:",
    };
    let mut lines = vec![String::new(), heading.to_owned()];
    lines.extend(made.iter().map(|(kind, list)| format!("  {kind:<16}{list}")));
    lines.extend([String::new(), format!("{printer}'s content policies:")]);
    lines.extend(selling.policies.iter().map(|policy| format!("  - {}\n    {}", policy.text, policy.source)));
    lines
}

/// Level against maze, half a level to a row unless the range is too wide for that.
fn plot(puzzles: &[Puzzle]) -> Vec<String> {
    let levels = || puzzles.iter().flat_map(|puzzle| puzzle.target.into_iter().chain([puzzle.level]));
    let (low, high) = (levels().fold(f64::MAX, f64::min).floor(), levels().fold(f64::MIN, f64::max).ceil());
    let step = if high - low > PLOT_HEIGHT as f64 / 2.0 + 1.0 { 1.0 } else { 0.5 };
    let width = (2 * puzzles.len()).min(PLOT_WIDTH);
    let mut rows = vec![vec![' '; width]; ((high - low) / step) as usize + 1];
    for (index, puzzle) in puzzles.iter().enumerate() {
        for (level, sign) in
            puzzle.target.map(|target| (target, '-')).into_iter().chain([(puzzle.level, '*')])
        {
            let spot = &mut rows[((high - level) / step).round() as usize][index * width / puzzles.len()];
            *spot = if *spot == ' ' || *spot == sign { sign } else { '#' };
        }
    }
    let mut lines = vec!["Level by maze:  - asked   * measured   # both".to_owned()];
    for (index, row) in rows.iter().enumerate() {
        let level = high - index as f64 * step;
        let label = if level.fract() == 0.0 { level.to_string() } else { String::new() };
        lines.push(format!("{label:>3} |{}", row.iter().collect::<String>().trim_end()));
    }
    lines.extend([
        format!("    +{}", "-".repeat(width)),
        format!("     1{:>1$}", puzzles.len(), width.max(3) - 2),
    ]);
    lines
}
