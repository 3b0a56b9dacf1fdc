//! Requests and replies. assets/studio/engine is their other side.

use serde::Deserialize;
use serde_json::{Value, json};

use super::downloads::Download;
use super::projects::Project;
use crate::edit::Edit;
use crate::{Error, Part};

/// A request with a project may be answered with `{ "missing": ids }`: store those files, and ask again.
/// Any request may be answered with `{ "refused": diagnostics }`.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Request {
    About,
    /// Carries a file.
    Store {
        id: String,
    },
    Values {
        text: String,
    },
    Edit {
        text: String,
        edits: Vec<Edit>,
    },
    /// One slice of a build. It is asked for again for as long as the reply is `progress`.
    Build {
        project: Project,
    },
    Page {
        project: Project,
        part: Part,
        index: usize,
        answers: bool,
    },
    Thumbnail {
        project: Project,
        subject: Subject,
    },
    /// A built-in one.
    Picture {
        name: String,
    },
    Download {
        project: Project,
        what: Download,
    },
    Pupils {
        project: Project,
    },
    /// As `Values`, with all that the text inherits.
    Inherited {
        project: Project,
    },
    /// What the project's file of this name holds, read as a quiz reads it.
    Questions {
        project: Project,
        name: String,
    },
    Pack {
        project: Project,
    },
    /// Carries a spec or a zip. The reply carries its other files, one after another.
    Unpack {
        name: String,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Subject {
    Page { part: Part, index: usize },
    Maze { maze: usize },
}

impl Request {
    /// With the file that it carries.
    pub fn read(message: &[u8]) -> Result<(Self, &[u8]), Error> {
        let mut parts = message.splitn(2, |&byte| byte == b'\n');
        let request = serde_json::from_slice(parts.next().unwrap_or_default()).map_err(|cause| {
            error!(
                "unknown-request",
                "the page asked for something unknown ({cause})",
                "reload the page",
                cause = cause.to_string()
            )
        })?;
        Ok((request, parts.next().unwrap_or_default()))
    }

    pub fn project(&self) -> Option<&Project> {
        match self {
            Self::Build { project, .. }
            | Self::Page { project, .. }
            | Self::Thumbnail { project, .. }
            | Self::Download { project, .. }
            | Self::Pupils { project }
            | Self::Inherited { project }
            | Self::Questions { project, .. }
            | Self::Pack { project } => Some(project),
            Self::About
            | Self::Store { .. }
            | Self::Values { .. }
            | Self::Edit { .. }
            | Self::Picture { .. }
            | Self::Unpack { .. } => None,
        }
    }
}

pub struct Reply {
    pub json: Value,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn file(name: &str, media_type: &str, body: Vec<u8>) -> Self {
        Self { json: json!({ "name": name, "type": media_type }), body }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        [self.json.to_string().as_bytes(), b"\n", &self.body].concat()
    }
}

impl From<Value> for Reply {
    fn from(json: Value) -> Self {
        Self { json, body: Vec::new() }
    }
}
