// The motifs on the map. Each is drawn in units of its own size, with its foot at the origin and y
// up.

// Each constant is a motif's number, its half width and its height. The mountains come last.
const DHOW = vec3f(0.0, 1.05, 1.75);    const HULL = vec3f(1.0, 1.05, 0.8);     const PALM = vec3f(2.0, 1.0, 2.1);
const ARCADE = vec3f(3.0, 0.9, 1.9);    const SALT = vec3f(4.0, 1.1, 1.3);      const CAMEL = vec3f(5.0, 1.1, 1.7);
const WELL = vec3f(6.0, 1.0, 1.9);      const ACACIA = vec3f(7.0, 1.0, 1.3);    const TREE = vec3f(8.0, 1.05, 1.4);
const HOUSE = vec3f(9.0, 1.0, 1.1);     const STACK = vec3f(10.0, 1.0, 1.8);    const OX = vec3f(11.0, 1.1, 1.6);
const DAISIES = vec3f(12.0, 1.0, 1.6);  const STALL = vec3f(13.0, 1.1, 1.9);    const LOOM = vec3f(14.0, 1.0, 1.8);
const KILN = vec3f(15.0, 1.2, 1.5);     const BLOCKS = vec3f(16.0, 1.0, 1.2);   const STELA = vec3f(17.0, 0.9, 4.0);
const GRANARY = vec3f(18.0, 1.0, 2.1);  const POOL = vec3f(19.0, 1.1, 1.1);     const AMBA = vec3f(20.0, 1.7, 1.0);
const PEAK = vec3f(21.0, 1.6, 2.0);

fn to_hull(at: vec2f) -> f32 {
    return max(max(at.y - 0.26 - 0.2 * at.x * at.x, -at.y), abs(at.x - 0.05) * 0.7 - 0.42 - 0.55 * at.y);
}

fn dhow(at: vec2f) {
    lay(to_stick(at, 0.05, 0.2, 0.14, 1.3) - 0.022, TIMBER);
    let yard = dot(at - vec2f(0.85, 0.62), vec2f(0.6, 0.8)) - 0.08 * cos(at.x * 1.9 - 0.2);
    let foot = 0.5 + 0.07 * cos(at.x * 2.0) + 0.04 * at.x - at.y;
    let sail = max(max(yard, foot), -0.72 + 0.2 * sin((at.y - 0.4) * 1.9) - at.x);
    lay(sail, LIME * (1.1 + 0.2 * yard - 0.16 * bell(repeated(at.x - 0.15 * at.y, 0.22), 0.015)));
    lay(max(abs(yard) - 0.016, abs(at.x - 0.15) - 0.8), TIMBER);
    let hull = to_hull(at);
    lay(hull, TIMBER * 1.7);
    tint(max(hull, abs(at.y - 0.19 - 0.2 * at.x * at.x) - 0.022), LIME, 0.9);
    tint(max(abs(at.y + 0.025 * sin(at.x * 20.0)) - 0.022, abs(at.x) - 0.85), LIME, 0.9);
}

// A boat on the stocks, with its ribs still bare.
fn hull(at: vec2f) {
    let ribs = max(abs(repeated(at.x * (1.0 - 0.2 * at.y), 0.19)) - 0.03, abs(at.x) - 0.72);
    lay(max(ribs, abs(at.y - 0.45) - 0.24 - 0.15 * at.x * at.x), TIMBER * 1.3);
    lay(to_stick(vec2f(abs(at.x), at.y), 0.5, -0.04, 0.38, 0.2) - 0.045, TIMBER);
    lay(to_hull(at - vec2f(0.0, 0.12)), TIMBER * (2.6 - 1.4 * bell(repeated(at.y - 0.2 * at.x * at.x, 0.125), 0.018)));
}

fn palm(at: vec2f) {
    let trunk = max(abs(at.x + 0.2 - 0.1 * at.y * at.y) - 0.085 + 0.02 * at.y, abs(at.y - 0.72) - 0.75);
    lay(trunk, TIMBER * (2.0 + 0.6 * sin(at.y * 36.0)));
    let crown = at - vec2f(0.02, 1.45);
    // Straight fronds all round, which droop the more the further they reach.
    let lifted = crown + vec2f(0.0, 0.62 * crown.x * crown.x);
    let angle = clamp(round(atan2(lifted.x, lifted.y) / 0.66 - 0.5), -3.0, 2.0) * 0.66 + 0.33;
    let own = facing(lifted, vec2f(sin(angle), cos(angle)));
    let reach = 0.3 + 0.09 * min(abs(angle), 1.2);
    lay(to_oval(own, reach, 0.0, reach + 0.03, 0.125), LEAF * (1.2 + 0.45 * sign(own.y * angle)));
}

// A merchant's house of coral stone, with a wooden balcony over its arcade.
fn arcade(at: vec2f) {
    let merlons = max(abs(repeated(at.x, 0.32)) * 1.3 + at.y - 1.78, to_block(at, 0.0, 1.4, 0.78, 0.5));
    lay(min(to_block(at, 0.0, 0.0, 0.8, 1.58), merlons), LIME * (0.85 + 0.12 * at.y));
    let bay = vec2f(at.x - 0.5 * clamp(round(at.x / 0.5), -1.0, 1.0), at.y);
    tint(max(to_stick(bay, 0.0, 0.0, 0.0, 0.45) - 0.17, 0.03 - at.y), DOORWAY * 2.0, 1.0);
    tint(max(to_stick(bay, 0.0, 0.9, 0.0, 1.22) - 0.11, 0.95 - at.y), rgb(40.0, 104.0, 116.0), 1.0);
    lay(to_block(at, 0.0, 0.76, 0.86, 0.13), TIMBER * 1.8);
}

fn salt_pans(at: vec2f) {
    let skewed = vec2f(at.x - 0.2 * (at.y - 0.55), at.y - 0.55);
    let pan = clamp(round(skewed / vec2f(0.6, 0.36)), vec2f(-1.0), vec2f(1.0));
    let gap = to_box(skewed - pan * vec2f(0.6, 0.36), vec2f(0.27, 0.15), 0.05);
    let brine = mix(rgb(110.0, 176.0, 178.0), rgb(176.0, 208.0, 200.0), step(0.5, speck(pan + 3.0)));
    footing = 0.006;
    lay(to_box(skewed, vec2f(0.93, 0.57), 0.08), rgb(150.0, 116.0, 76.0));
    lay(gap, mix(brine, LIME * 1.15, ramp(-0.07, 0.0, gap)));
    footing = 0.03;
    let pile = vec2f(abs(abs(at.x - 0.12) - 0.24), at.y - 1.04);
    lay(max(0.75 * (1.2 * pile.x + pile.y - 0.3), 0.6 * pile.x * pile.x - pile.y), vec3f(1.1, 1.08, 1.0));
}

fn to_legs(at: vec2f, height: f32) -> f32 {
    let from_hip = abs(abs(at.x + 0.1) - 0.36) - 0.03 - 0.13 * (height - at.y);
    return max(abs(from_hip) - 0.04 - 0.03 * at.y, abs(at.y - height / 2.0) - height / 2.0);
}

fn camel(at: vec2f) {
    let body = min(to_oval(at, -0.1, 0.92, 0.56, 0.27), to_oval(at, -0.14, 1.12, 0.3, 0.3));
    let neck = min(to_stick(at, 0.35, 0.9, 0.68, 0.95), to_stick(at, 0.68, 0.95, 0.78, 1.42)) - 0.09;
    lay(min(min(body, to_legs(at, 0.85)), min(neck, to_oval(at, 0.88, 1.45, 0.21, 0.1))), rgb(122.0, 76.0, 44.0));
    lay(max(body - 0.03, to_block(at, -0.14, 0.85, 0.22, 0.7)), mix(MADDER, LIME, step(abs(at.y - 1.0), 0.05)));
}

fn ox(at: vec2f) {
    let body = min(to_box(at - vec2f(-0.1, 0.68), vec2f(0.6, 0.27), 0.22), to_oval(at, 0.22, 0.92, 0.2, 0.18));
    let head = min(to_stick(at, 0.4, 0.72, 0.72, 0.88) - 0.15, to_stick(at, 0.78, 0.9, 0.96, 0.68) - 0.1);
    let tail = to_stick(at, -0.68, 0.8, -0.8, 0.35) - 0.03;
    lay(max(abs(distance(at, vec2f(0.76, 1.3)) - 0.28) - 0.055 + 0.1 * (at.y - 1.0), at.y - 1.36), LIME);
    lay(min(min(body, head), min(tail, to_legs(at, 0.6))), rgb(126.0, 66.0, 38.0));
    tint(max(body, distance(at, vec2f(-0.2, 0.55)) - 0.26), LIME, 0.9);
}

// Courses of dry stone, as a tone around 1.
fn masonry(at: vec2f) -> f32 {
    let row = round(at.y / 0.17);
    let along = at.x + 0.37 * row;
    let joint = to_box(vec2f(repeated(along, 0.3), repeated(at.y, 0.17)), vec2f(0.14, 0.075), 0.05);
    return mix(0.55, 0.85 + 0.4 * speck(vec2f(round(along / 0.3), row)), cover(joint * scale));
}

fn well(at: vec2f) {
    lay(min(to_stick(vec2f(abs(at.x), at.y), 0.55, 0.5, 0.5, 1.65), to_stick(at, -0.7, 1.5, 0.7, 1.5)) - 0.06, TIMBER);
    let wall = min(to_block(at, 0.0, 0.15, 0.72, 0.5), to_oval(at, 0.0, 0.17, 0.72, 0.2));
    lay(wall, rgb(176.0, 160.0, 136.0) * masonry(at * 0.7));
    lay(to_oval(at, 0.0, 0.65, 0.74, 0.24), LIME * 0.8);
    tint(to_oval(at, 0.0, 0.66, 0.52, 0.13), rgb(30.0, 90.0, 116.0), 1.0);
    lay(min(to_stick(at, 0.0, 1.5, 0.0, 1.1) - 0.02, to_oval(at, 0.0, 1.08, 0.15, 0.16)), MADDER);
}

fn acacia(at: vec2f) {
    let fork = min(to_stick(at, 0.03, 0.35, -0.45, 0.8), to_stick(at, 0.03, 0.35, 0.42, 0.95));
    lay(min(fork - 0.03, to_stick(at, 0.0, 0.0, 0.03, 0.35) - 0.05), TIMBER);
    let leafy = at + vec2f(0.0, 0.03 * abs(sin(at.x * 13.0)) - 0.02);
    lay(max(to_oval(leafy, -0.48, 0.76, 0.5, 0.18), 0.71 - at.y), rgb(88.0, 112.0, 52.0));
    lay(max(to_oval(leafy, 0.18, 0.96, 0.8, 0.25), 0.9 - at.y), rgb(104.0, 128.0, 56.0) * (at.y - 0.05));
}

// A sycamore fig: a stout trunk, and a crown far wider than it is high.
fn tree(at: vec2f) {
    let half = vec2f(abs(at.x + 0.03 * sin(at.y * 9.0)), at.y);
    let limbs = min(to_stick(half, 0.03, 0.28, 0.56, 0.74), to_stick(half, 0.02, 0.25, 0.17, 0.8)) - 0.078 + 0.06 * at.y;
    let trunk = max(half.x - 0.09 - 0.16 * exp(-12.0 * at.y), abs(at.y - 0.18) - 0.2);
    let mark = strewn(facing(at, vec2f(0.94, 0.34)), vec2f(0.1, 0.07));
    // Each leaf is a small bulge, which frets the outlines too.
    let leaf = min(length(mark.xy * vec2f(0.8, 1.15)), 0.036) - 0.028;
    let turned = facing(mark.xy, normalize(vec2f(1.0, 3.0 * mark.z - 2.0)));
    let blade = cover((abs(turned.y) + 13.0 * turned.x * turned.x - 0.016) * scale);
    lay(max(to_oval(at, 0.0, 0.74, 0.96, 0.52), 0.62 - 0.08 * half.x - at.y) + 0.9 * leaf, LEAF * 0.42);
    lay(min(limbs, trunk), TIMBER * (1.3 + 0.3 * sin(half.x * 60.0 - at.y * 12.0)));
    // Three tiers of boughs, from the top down.
    for (var tier = 0.0; tier < 3.0; tier += 1.0) {
        let x = 0.43 * (clamp(round(at.x / 0.43 + tier / 2.0 + 1.0), 0.0, tier + 2.0) - tier / 2.0 - 1.0);
        let own = at - vec2f(x, 1.2 - 0.17 * tier - (0.5 - 0.12 * tier) * x * x);
        let sunned = ramp(-0.15, 0.25, own.y - 0.2 * own.x + 0.09 * blade);
        let green = mix(LEAF * 0.4, rgb(132.0, 162.0, 70.0), sunned);
        lay(to_oval(own, 0.0, 0.0, 0.205, 0.15) + 0.7 * leaf, green);
    }
    tint(max(length(mark.xy) - 0.015, to_oval(at, 0.0, 0.92, 0.75, 0.22)), rgb(226.0, 124.0, 60.0), step(0.88, mark.z));
}

// A table mountain: cliffs of banded rock, over a long slope of scrub.
fn amba(at: vec2f) {
    let down = 0.92 - at.y;
    let half_width = 0.46 + 0.22 * down + 1.15 * max(down - 0.28, 0.0);
    let gully = abs(repeated(0.5 * at.x / half_width + 0.045 * sin(at.x * 9.0 + 1.0), 0.22));
    let outline = max(0.65 * (abs(at.x) - half_width), 0.06 * gully + 0.04 * ramp(0.1, 0.14, at.x) - down);
    let rock = rgb(172.0, 122.0, 86.0) * (1.0 - 0.3 * bell(repeated(down + 0.1 * gully, 0.09), 0.008));
    let scrub = mix(rgb(124.0, 104.0, 68.0), rgb(64.0, 92.0, 60.0), ramp(0.3, 0.8, down));
    lay(outline, mix(scrub, rock, cover((down - 0.28 - 0.5 * gully) * scale)) * (1.0 - 0.4 * at.x));
    tint(max(outline, down - 0.045 - 0.04 * ramp(0.1, 0.14, at.x)), LEAF * 0.6, 1.0);
    level += 0.7 * scale * half_width * gully * ramp(0.0, -0.05, outline);
}

// One of Adowa's domes of bare rock, which leans a little.
fn peak(at: vec2f) {
    let down = 1.9 - at.y;
    let across = at.x - 0.04 * at.y * at.y + 0.025 * sin(at.y * 7.0);
    let width = 0.58 * sqrt(max(down, 1e-4)) + 0.032 * down * down * down;
    let outline = (abs(across) - width) * (0.12 + 0.7 * saturate(width * 2.0)) + max(-down, 0.0);
    let round_it = across / width;
    let rib = abs(repeated(round_it + 0.35 * abs(repeated(at.y + 0.4 * round_it, 0.6)), 0.62));
    let rock = mix(rgb(170.0, 138.0, 120.0), rgb(104.0, 84.0, 88.0), saturate(down / 1.7));
    lay(outline, mix(rock, rgb(88.0, 104.0, 66.0), ramp(0.5, 0.25, at.y - 0.9 * rib)));
    level += scale * width * (0.34 * rib + 0.16 * (1.0 - min(round_it * round_it, 1.0))) * ramp(0.0, -0.05, outline);
}

// A hidmo: stone walls, under a flat roof of earth on beams.
fn house(at: vec2f) {
    lay(to_block(at, 0.0, 0.0, 0.85, 0.8), rgb(204.0, 178.0, 138.0) * masonry(at));
    tint(min(to_block(at, -0.3, 0.0, 0.16, 0.52), to_block(at, 0.4, 0.34, 0.12, 0.2)), DOORWAY, 1.0);
    lay(to_block(at, 0.0, 0.78, 1.0, 0.2), rgb(156.0, 112.0, 68.0));
    tint(max(length(vec2f(repeated(at.x, 0.25), at.y - 0.84)) - 0.05, abs(at.x) - 0.9), TIMBER, 1.0);
}

fn thatch(at: vec2f, top: f32) -> vec3f {
    return STRAW * (0.95 + 0.16 * sin(24.0 * at.x / (top + 0.3 - at.y)) - 0.25 * at.x);
}

fn stack(at: vec2f) {
    lay(to_stick(at, 0.0, 1.0, 0.0, 1.65) - 0.05, TIMBER);
    lay(max(0.7 * (at.y - 1.4 + 1.3 * at.x * at.x + 0.5 * abs(at.x)), 0.15 * at.x * at.x - 0.08 - at.y), thatch(at, 1.6));
}

fn granary(at: vec2f) {
    lay(to_block(vec2f(abs(at.x), at.y), 0.4, 0.0, 0.08, 0.3), TIMBER);
    let wattle = rgb(184.0, 112.0, 72.0) * (1.0 - 0.5 * at.x + 0.15 * sin(at.y * 40.0));
    lay(to_box(at - vec2f(0.0, 0.7), vec2f(0.62, 0.52), 0.24), wattle);
    tint(to_block(at, 0.0, 0.55, 0.15, 0.3), DOORWAY, 1.0);
    let roof = max(0.7 * (abs(at.x) * 1.05 + at.y - 2.0), 0.98 + 0.1 * at.x * at.x - at.y);
    lay(roof, thatch(at, 2.0) * vec3f(0.34, 0.22, 0.3));
}

// Meskel daisies, which have eight petals.
fn daisies(at: vec2f) {
    let which = clamp(round(at.x / 0.62), -1.0, 1.0);
    let head = vec2f(0.64 * which, 1.15 - 0.48 * abs(which) + 0.1 * which);
    let leaves = to_oval(facing(vec2f(abs(at.x), at.y), vec2f(0.92, 0.39)), 0.32, 0.0, 0.3, 0.08);
    let stems = min(to_stick(at, 0.0, 0.0, 0.0, 1.1), to_stick(at, 0.0, 0.0, 0.64 * sign(at.x), 0.67)) - 0.025;
    lay(min(stems, leaves), LEAF);
    let own = at - head;
    lay(length(own) - 0.17 - 0.14 * abs(sin(4.0 * atan2(own.y, own.x))), rgb(255.0, 214.0, 60.0) * 1.2);
    tint(length(own) - 0.09, rgb(186.0, 106.0, 24.0), 1.0);
}

// A place at the market: a parasol over a pile of pepper, and a mesob with its pointed lid.
fn stall(at: vec2f) {
    lay(to_stick(at, 0.0, 0.0, 0.0, 1.8) - 0.035, TIMBER);
    let gore = at.x / max(2.0 - at.y, 0.1);
    let parasol = max(to_oval(at, 0.0, 1.15, 0.98, 0.55), 1.22 - 0.08 * abs(cos(gore * 7.0)) - at.y);
    lay(parasol, mix(LIME * (0.8 + 0.15 * abs(cos(gore * 7.0))), INDIGO, cover((abs(at.y - 1.32) - 0.04) * scale)));
    lay(to_oval(at, -0.46, 0.3, 0.27, 0.28), MADDER * 1.2);
    lay(max(to_oval(at, -0.46, 0.3, 0.38, 0.34), at.y - 0.3), STRAW * 0.7);
    let width = max(max(0.3 - 0.5 * at.y, 0.38 - 0.85 * abs(at.y - 0.52)), 0.05);
    let bands = cover((abs(repeated(at.y + 0.6 * abs(repeated(at.x, 0.18)), 0.27)) - 0.055) * scale);
    lay(max(0.8 * (abs(at.x - 0.5) - width), abs(at.y - 0.48) - 0.54), mix(STRAW, MADDER, bands));
}

// A length of white cotton on its frame, with a woven band.
fn loom(at: vec2f) {
    lay(min(to_block(vec2f(abs(at.x), at.y), 0.74, 0.0, 0.055, 1.7), to_block(at, 0.0, 1.45, 0.92, 0.11)), TIMBER);
    let fringe = max(abs(repeated(at.x, 0.15)) - 0.035, to_block(at, 0.0, 0.12, 0.52, 0.3));
    lay(min(to_block(at, 0.0, 0.3, 0.55, 1.3), fringe), LIME * (1.0 + 0.08 * sin(at.x * 16.0)));
    tint(to_block(at, 0.0, 0.45, 0.55, 0.44), INDIGO, 1.0);
    tint(max(abs(repeated(at.x, 0.36)) + abs(at.y - 0.67) - 0.16, abs(at.x) - 0.55), STRAW * 1.2, 1.0);
    tint(to_block(at, 0.0, 0.98, 0.55, 0.08), MADDER, 1.0);
}

fn kiln(at: vec2f) {
    let smoke = abs(at.x + 0.3 - 0.08 * sin(at.y * 12.0)) - 0.05 * sin(saturate((at.y - 0.9) / 0.6) * 3.14);
    tint(max(smoke, abs(at.y - 1.2) - 0.28), LIME, 0.7);
    let dome = min(to_oval(at, -0.3, 0.0, 0.62, 0.82), to_block(at, -0.3, 0.6, 0.15, 0.33));
    lay(max(dome, -at.y), rgb(214.0, 170.0, 120.0) * masonry(at * 1.3));
    let fire = mix(vec3f(1.8, 0.45, 0.04), DOORWAY, ramp(-0.05, 0.3, at.y));
    tint(max(to_oval(at, -0.3, 0.05, 0.23, 0.36), 0.02 - at.y), fire, 1.0);
    let own = select((at - vec2f(0.5, -0.1)) / 1.2, (at - vec2f(0.96, -0.02)) / 0.85, at.x > 0.78);
    let jar = min(to_oval(own, 0.0, 0.2, 0.21, 0.2), to_block(own, 0.0, 0.3, 0.05 + 0.25 * abs(own.y - 0.42), 0.26));
    lay(jar, rgb(60.0, 48.0, 46.0) * (1.0 - 3.0 * own.x));
    tint(to_block(own, 0.0, 0.23, 0.19, 0.04), LIME, 0.7);
}

// Cut stone at the quarry, with the row of holes that it was split along.
fn blocks(at: vec2f) {
    lay(min(to_block(at, -0.42, 0.0, 0.5, 0.5), to_block(at, 0.54, 0.0, 0.4, 0.5)), GRANITE * (0.7 + 0.4 * at.y));
    lay(to_block(at, 0.1, 0.53, 0.55, 0.46), GRANITE * (0.5 + 0.6 * at.y));
    tint(max(to_block(vec2f(repeated(at.x, 0.2), at.y), 0.0, 0.84, 0.035, 0.12), abs(at.x - 0.1) - 0.42), DOORWAY, 0.7);
}

// A stela is carved as a tall house: a false door, storeys of windows between rows of beam ends,
// and a rounded head.
fn stela(at: vec2f) {
    let width = 0.35 - 0.028 * at.y;
    let outline = max(length(vec2f(at.x, 1.2 * max(at.y - 3.7, 0.0))) - width, -at.y);
    lay(outline, GRANITE * (0.95 + 0.1 * at.y) * mix(1.0, 0.5, cover((0.72 * width - at.x) * scale)));
    let storey = vec2f(at.x + 0.1 * width, repeated(at.y - 0.95, 0.36));
    let windows = to_box(vec2f(abs(storey.x) - 0.32 * width, storey.y), vec2f(0.19 * width, 0.075), 0.0);
    let beams = length(vec2f(repeated(storey.x, 0.36 * width), abs(storey.y) - 0.18)) - 0.024;
    let carved = max(min(windows, beams), to_block(at, -0.1 * width, 0.72, 0.68 * width, 2.88));
    tint(min(carved, to_block(at, -0.03, 0.2, 0.11, 0.42)), GRANITE * 0.12, 0.9);
    lay(to_block(at, 0.0, -0.04, 0.55, 0.16), GRANITE * 0.8);
}

// The reservoir, with steps cut down to its water from the rock behind.
fn pool(at: vec2f) {
    let water = to_oval(at, 0.0, 0.34, 0.9, 0.34) + 0.035 * sin(at.x * 6.0 + at.y * 5.0);
    let steps = max(abs(at.x + 0.1) - 0.2, 0.4 - at.y);
    let tread = 0.7 + 0.4 * fract(at.y * 13.0);
    let rock = mix(0.62 * masonry(at * 1.4), 1.15 * tread, cover(steps * scale));
    lay(min(water - 0.07, to_oval(at, 0.0, 0.52, 0.9, 0.44)), rgb(196.0, 168.0, 134.0) * rock);
    tint(water, mix(rgb(72.0, 150.0, 148.0), rgb(24.0, 90.0, 118.0), ramp(0.1, 0.62, at.y)), 1.0);
    let ripple = abs(repeated(at.y + 0.012 * sin(at.x * 30.0), 0.14)) - 0.006;
    tint(max(ripple, water + 0.06), LIME, 0.4 * ramp(0.0, 0.4, sin(at.x * 7.0 + at.y * 19.0)));
    level -= 0.02 * ramp(0.02, -0.02, water);
}

fn carve_motif(number: i32, at: vec2f) {
    switch number {
        case 0: { dhow(at); }       case 1: { hull(at); }       case 2: { palm(at); }       case 3: { arcade(at); }
        case 4: { salt_pans(at); }  case 5: { camel(at); }      case 6: { well(at); }       case 7: { acacia(at); }
        case 8: { tree(at); }       case 9: { house(at); }      case 10: { stack(at); }     case 11: { ox(at); }
        case 12: { daisies(at); }   case 13: { stall(at); }     case 14: { loom(at); }      case 15: { kiln(at); }
        case 16: { blocks(at); }    case 17: { stela(at); }     case 18: { granary(at); }   case 19: { pool(at); }
        case 20: { amba(at); }      default: { peak(at); }
    }
}
