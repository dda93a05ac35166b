//! Data tables that only some options need. Native builds embed them. In WASM the host loads one after a
//! `missing-asset` error, so unused tables are never downloaded.

use crate::error::Error;

/// Each variant names a file in `data/` and a script in `pkg/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::EnumCount)]
#[strum(serialize_all = "kebab-case")]
pub enum Asset {
    BackgroundEn,
    BackgroundTr,
    LemmasEn,
}

#[cfg(not(target_arch = "wasm32"))]
impl Asset {
    pub fn get_bytes(self) -> Result<&'static [u8], Error> {
        Ok(match self {
            Self::BackgroundEn => include_bytes!("../data/background-en.bin"),
            Self::BackgroundTr => include_bytes!("../data/background-tr.bin"),
            Self::LemmasEn => include_bytes!("../data/lemmas-en.txt"),
        })
    }
}

#[cfg(target_arch = "wasm32")]
static LOADED_ASSETS: [std::sync::OnceLock<Vec<u8>>; <Asset as strum::EnumCount>::COUNT] =
    [const { std::sync::OnceLock::new() }; _];

#[cfg(target_arch = "wasm32")]
impl Asset {
    pub fn get_bytes(self) -> Result<&'static [u8], Error> {
        let bytes = LOADED_ASSETS[self as usize].get().map(Vec::as_slice);
        bytes.ok_or_else(|| crate::error::ErrorDetails::MissingAsset { asset: self.into() }.into())
    }

    #[cfg(feature = "engine-bindings")]
    pub fn set_bytes(self, bytes: Vec<u8>) {
        LOADED_ASSETS[self as usize].get_or_init(|| bytes);
    }
}
