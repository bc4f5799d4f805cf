//! Zeroed bytes for the table, which start on a cache line.

pub use self::platform::Memory;

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use memmap2::MmapMut;

    pub struct Memory(MmapMut);

    impl Memory {
        pub fn new(bytes: usize) -> Option<Memory> {
            let map = MmapMut::map_anon(bytes).ok()?;
            // With small pages, nearly every look-up also misses the cache of addresses. A kernel
            // that has no huge ones refuses, and only the speed is lost.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            Some(Memory(map))
        }

        pub fn bytes(&self) -> &[u8] {
            &self.0
        }

        pub fn bytes_mut(&mut self) -> &mut [u8] {
            &mut self.0
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use std::ops::Range;

    const CACHE_LINE: usize = 64;

    pub struct Memory(Vec<u8>, Range<usize>);

    impl Memory {
        pub fn new(bytes: usize) -> Option<Memory> {
            let padded = bytes.checked_add(CACHE_LINE)?;
            let mut all = Vec::<u8>::new();
            all.try_reserve_exact(padded).ok()?;
            all.resize(padded, 0);
            let start = all.as_ptr().align_offset(CACHE_LINE);
            Some(Memory(all, start..start + bytes))
        }

        pub fn bytes(&self) -> &[u8] {
            &self.0[self.1.clone()]
        }

        pub fn bytes_mut(&mut self) -> &mut [u8] {
            &mut self.0[self.1.clone()]
        }
    }
}
