//! Converts byte offsets to the caller's unit.

/// The unit of an offset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OffsetUnit {
    Bytes,
    /// The unit of JavaScript string indexes.
    #[cfg(any(
        feature = "lab",
        all(
            target_arch = "wasm32",
            any(feature = "engine-bindings", feature = "read-text", feature = "read-pdf", feature = "read-office")
        )
    ))]
    Utf16,
}

/// Converts incrementally from the previous offset, so one pass over the text is linear.
pub struct OffsetConverter<'a> {
    text: &'a str,
    unit: OffsetUnit,
    byte: usize,
    offset: usize,
}

impl<'a> OffsetConverter<'a> {
    pub fn new(text: &'a str, unit: OffsetUnit) -> Self {
        Self { text, unit, byte: 0, offset: 0 }
    }

    /// Makes later offsets relative to `byte`.
    pub fn restart_at(&mut self, byte: usize) {
        (self.byte, self.offset) = (byte, 0);
    }

    pub fn convert(&mut self, byte: usize) -> usize {
        if byte >= self.byte {
            self.offset += self.count_units(&self.text[self.byte..byte]);
        } else {
            self.offset -= self.count_units(&self.text[byte..self.byte]);
        }
        self.byte = byte;
        self.offset
    }

    fn count_units(&self, text: &str) -> usize {
        match self.unit {
            OffsetUnit::Bytes => text.len(),
            // One unit for each character's first byte, and one more for a four-byte character.
            #[cfg(any(
                feature = "lab",
                all(
                    target_arch = "wasm32",
                    any(
                        feature = "engine-bindings",
                        feature = "read-text",
                        feature = "read-pdf",
                        feature = "read-office"
                    )
                )
            ))]
            OffsetUnit::Utf16 => {
                text.bytes().map(|byte| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0)).sum()
            }
        }
    }
}

#[cfg(all(test, feature = "lab"))]
mod tests {
    use super::*;

    #[test]
    fn utf16_offsets_are_correct_in_both_directions() {
        let text = "aş😀。b";
        let mut offsets = OffsetConverter::new(text, OffsetUnit::Utf16);
        assert_eq!([10, 3, 7, 11, 0].map(|byte| offsets.convert(byte)), [5, 2, 4, 6, 0]);
    }
}
