//! Encodes a list of parts. Each has a 32-bit tag, a 32-bit length and that many bytes.

pub(crate) fn put_part(out: &mut Vec<u8>, tag: u32, bytes: &[u8]) {
    out.extend([tag, bytes.len() as u32].map(u32::to_le_bytes).as_flattened());
    out.extend(bytes);
}

pub(crate) fn take_part<'a>(from: &mut &'a [u8]) -> Option<(u32, &'a [u8])> {
    let [tag, length] = from.split_off(..8)?.as_chunks().0.first_chunk()?.map(u32::from_le_bytes);
    Some((tag, from.split_off(..length as usize)?))
}
