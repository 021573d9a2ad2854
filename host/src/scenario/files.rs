//! The files that a scenario names. Once fetched, they travel with it.

use std::ops::Range;
use std::sync::Arc;

use leveret_core::render::Art;

use super::Scenario;
use crate::InputError;

/// A file as the text names it, with its bytes or the reason that there are none.
#[derive(Clone, Debug)]
pub(crate) struct Attachment {
    pub name: String,
    span: Range<usize>,
    pub bytes: Result<Arc<[u8]>, String>,
}

impl Attachment {
    pub(super) fn new(name: &str, span: Range<usize>) -> Self {
        Self { name: name.into(), span, bytes: Err("it was not supplied".into()) }
    }
}

/// What a kind's `sprite` names.
#[derive(Clone, Debug)]
pub(crate) enum Look {
    Art(Art),
    File(Attachment),
}

impl Scenario {
    /// The other files that its text names, which are sprites and a mask.
    pub fn files_named(&self) -> impl Iterator<Item = &str> {
        self.attachments().map(|file| file.name.as_str())
    }

    /// Has `fetch` give the bytes of each of those files, or say why it cannot. [`load`](Self::load) does
    /// this itself. A sprite that is missing is only an error when it comes to be drawn.
    pub fn with_files(
        mut self,
        mut fetch: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, InputError> {
        for label in &mut self.kind_labels {
            if let Some(Look::File(file)) = &mut label.look {
                file.bytes = fetch(&file.name).map(Arc::from);
            }
        }
        if let Some((file, _)) = &mut self.ground.mask {
            file.bytes = fetch(&file.name).map(Arc::from);
        }
        self.lay_mask()?;
        Ok(self)
    }

    pub(super) fn file(&self, name: &str) -> Result<Vec<u8>, String> {
        self.attachments()
            .find(|file| file.name == name)
            .map_or(Err("it was not supplied".into()), |file| Ok(file.bytes.clone()?.to_vec()))
    }

    pub(crate) fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        let sprites = self.kind_labels.iter().filter_map(|label| match &label.look {
            Some(Look::File(file)) => Some(file),
            _ => None,
        });
        sprites.chain(self.ground.mask.iter().map(|(file, _)| file))
    }

    /// What `decode` makes of one of its files. An error points at where the text names that.
    pub(crate) fn decoded<T>(
        &self,
        file: &Attachment,
        decode: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Result<T, InputError> {
        file.bytes.clone().and_then(|bytes| decode(&bytes)).map_err(|cause| {
            self.error_at(file.span.clone(), format!("`{}` cannot be used: {cause}", file.name))
        })
    }
}
