// The map's landscape, and where each motif stands. Places are measured from the left, x to 4, and
// downwards, y from -4 among the islands to 24.

const TOP = -4.0;

// The motifs whose boxes contain this point, the hindmost first. Each is its foot's x and y, its
// size and its number.
var<private> motifs: mat4x4f;

// Places a motif. A negative size mirrors it.
fn stand(at: vec2f, motif: vec3f, x: f32, y: f32, size: f32) {
    let own = vec2f(at.x - x, y - at.y) / abs(size);
    if abs(own.x) < motif.y + 0.15 && own.y < motif.z + 0.15 && own.y > select(-0.3, -1.0, motif.x >= AMBA.x) {
        motifs = mat4x4f(vec4f(x, y, size, motif.x), motifs[0], motifs[1], motifs[2]);
    }
}

// An earlier motif stands in front of a later one. No more than four boxes may overlap.
fn find_motifs(at: vec2f) {
    // The islands.
    stand(at, DHOW, 3.2, 0.35, -0.3);      stand(at, PALM, 2.62, 0.78, -0.17);    stand(at, PALM, 0.5, -0.1, 0.22);
    stand(at, DHOW, 0.85, -1.05, 0.36);    stand(at, PALM, 3.58, -1.42, -0.2);    stand(at, PALM, 2.4, -2.52, -0.16);
    stand(at, ARCADE, 0.6, -2.5, 0.2);     stand(at, PALM, 0.78, -2.86, 0.15);    stand(at, DHOW, 3.15, -2.85, -0.4);
    // The coast.
    stand(at, CAMEL, 2.68, 6.42, -0.14);   stand(at, CAMEL, 2.35, 6.45, -0.14);   stand(at, ACACIA, 3.2, 6.05, -0.42);
    stand(at, WELL, 0.5, 6.2, 0.2);        stand(at, CAMEL, 0.62, 5.5, -0.22);    stand(at, CAMEL, 1.22, 5.56, -0.24);
    stand(at, ACACIA, 0.62, 4.8, 0.33);    stand(at, ARCADE, 1.8, 5.04, 0.32);    stand(at, ARCADE, 2.28, 4.98, 0.24);
    stand(at, PALM, 1.36, 4.9, -0.29);     stand(at, ARCADE, 3.42, 4.52, 0.23);   stand(at, PALM, 3.64, 4.36, -0.24);
    stand(at, SALT, 0.74, 4.08, 0.45);     stand(at, PALM, 0.4, 3.25, 0.17);      stand(at, PALM, 1.76, 3.05, 0.2);
    stand(at, DHOW, 3.1, 3.25, -0.5);      stand(at, HULL, 1.08, 2.12, 0.33);     stand(at, PALM, 0.44, 2.2, 0.27);
    stand(at, ARCADE, 3.42, 1.85, 0.2);    stand(at, PALM, 3.66, 1.7, -0.18);     stand(at, DHOW, 0.8, 1.2, -0.17);
    // The highlands.
    stand(at, STALL, 0.46, 11.3, 0.23);    stand(at, DAISIES, 2.6, 11.38, -0.17); stand(at, DAISIES, 2.05, 11.25, 0.24);
    stand(at, OX, 3.42, 11.15, 0.2);       stand(at, OX, 2.86, 10.8, -0.23);      stand(at, STACK, 3.32, 10.36, 0.14);
    stand(at, STACK, 3.6, 10.2, 0.17);     stand(at, STACK, 3.56, 9.12, 0.15);    stand(at, HOUSE, 0.68, 10.3, 0.29);
    stand(at, HOUSE, 1.27, 10.02, -0.26);  stand(at, TREE, 0.54, 10.0, 0.27);     stand(at, HOUSE, 1.92, 9.36, 0.23);
    stand(at, TREE, 2.28, 9.3, 0.17);      stand(at, AMBA, 0.78, 8.98, 0.72);      stand(at, TREE, 3.1, 8.22, 0.6);
    // Adowa.
    stand(at, HOUSE, 0.5, 15.75, 0.2);     stand(at, ACACIA, 1.98, 15.5, 0.3);    stand(at, KILN, 2.92, 15.2, 0.4);
    stand(at, ACACIA, 3.5, 14.72, -0.23);  stand(at, STALL, 1.25, 14.42, -0.23);  stand(at, STALL, 0.56, 14.62, 0.28);
    stand(at, TREE, 3.52, 13.42, 0.2);     stand(at, LOOM, 2.0, 13.47, 0.24);     stand(at, PEAK, 0.55, 13.4, 0.44);
    stand(at, PEAK, 1.1, 13.32, -0.3);    stand(at, PEAK, 0.62, 12.65, 0.56);    stand(at, PEAK, 3.5, 12.65, -0.33);
    // Aksum.
    stand(at, DAISIES, 2.6, 23.66, 0.15);  stand(at, DAISIES, 1.35, 23.62, -0.17);stand(at, DAISIES, 3.35, 23.45, -0.24);
    stand(at, DAISIES, 0.72, 23.25, 0.27); stand(at, OX, 0.62, 20.6, 0.19);       stand(at, TREE, 2.8, 23.1, 0.95);
    stand(at, POOL, 3.16, 19.15, 0.55);    stand(at, GRANARY, 2.0, 18.0, 0.24);   stand(at, STELA, 0.92, 18.62, 0.43);
    stand(at, STELA, 1.36, 18.42, 0.3);    stand(at, STELA, 0.47, 18.55, 0.28);   stand(at, BLOCKS, 3.38, 17.12, 0.3);
    stand(at, STACK, 0.78, 16.74, 0.13);   stand(at, STACK, 0.5, 16.6, 0.17);
}

// The distance to the shore, negative on land: the mainland, the harbour's spit, the old town and
// the islands.
fn to_shore(at: vec2f) -> f32 {
    let mainland = min(to_box(at - vec2f(0.5, 4.6), vec2f(1.76, 3.02), 0.6), max(4.6 - at.y, -1.0));
    let spit = min(to_stick(at, 2.1, 2.1, 2.75, 1.72) - 0.48, to_stick(at, 2.9, 1.7, 3.5, 1.75) - 0.22);
    let town = to_stick(at, 2.75, 4.15, 3.5, 4.7) - 0.46;
    let joined = -log(exp(-9.0 * mainland) + exp(-9.0 * spit) + exp(-9.0 * town)) / 9.0;
    let inlet = to_stick(at + vec2f(0.2 * (at.y - 3.4) * (at.y - 3.4), 0.0), 2.42, 3.2, 2.2, 4.1) - 0.21;
    let outer = min(to_stick(at, 0.75, -2.55, 1.3, -2.5), to_stick(at, 2.25, -2.2, 2.35, -2.1) + 0.03);
    let middle = min(to_stick(at, 3.05, -1.3, 3.35, -1.3), to_stick(at, 1.95, -0.75, 2.05, -0.75) + 0.04);
    let inner = min(to_stick(at, 0.75, -0.05, 1.1, 0.0), to_stick(at, 2.0, 0.85, 2.4, 0.7) + 0.06);
    let islands = min(outer, min(middle, inner)) - 0.47;
    let coves = 0.035 * sin(at.x * 6.0 + 1.0) * sin(at.y * 4.3 + at.x * 2.0);
    return min(log(exp(14.0 * max(joined, -1.0)) + exp(-14.0 * inlet)) / 14.0, islands) + coves;
}

// The offset from the nearest of some marks scattered in staggered rows. Its z is a random number
// for that mark, from 0 to 1.
fn strewn(at: vec2f, spacing: vec2f) -> vec3f {
    let row = floor(at.y / spacing.y);
    let on_grid = at / spacing + vec2f(0.5 * row, 0.0);
    let luck = speck(floor(on_grid));
    let jitter = 0.3 * (fract(luck * vec2f(7.0, 31.0)) - 0.5);
    return vec3f((fract(on_grid) - 0.5 + jitter) * spacing * vec2f(1.0, -1.0), luck);
}

fn coast(at: vec2f) {
    let shore = to_shore(at);
    pigment = mix(rgb(72.0, 160.0, 156.0), rgb(18.0, 82.0, 116.0), ramp(-0.05, 0.5, shore));
    let mark = strewn(at, vec2f(0.46, 0.22));
    let wave = max(abs(mark.y + 0.03 * abs(sin(mark.x * 30.0)) - 0.015) - 0.007, abs(mark.x) - 0.15);
    tint(wave, rgb(150.0, 204.0, 204.0), 0.55 * step(0.4, mark.z) * ramp(0.17, 0.3, shore));
    tint(min(abs(shore - 0.045) - 0.011, abs(shore - 0.125) - 0.003), rgb(222.0, 236.0, 216.0), 0.65);
    level = 0.003 * cos(shore * 75.0) * ramp(0.3, 0.1, shore);

    footing = 0.004;
    let dunes = at.y * 2.6 + 0.3 * sin(at.x * 3.0 + at.y * 2.0) + 0.25 * at.x;
    let sand = mix(rgb(222.0, 188.0, 130.0), rgb(196.0, 144.0, 86.0), ramp(2.0, 6.8, at.y) * ramp(0.0, -0.4, shore));
    lay(shore, sand * (1.04 - 0.16 * fract(dunes) * ramp(-0.1, -0.35, shore)));
    level += 0.006 * ramp(0.0, 0.06, fract(dunes)) * (1.0 - fract(dunes)) * ramp(-0.1, -0.35, shore);
}

// The hills lie one before another, each crest this far below the last.
const FIRST_CREST = 6.65;
const HILL = 0.75;
// From one summit of the escarpment to the next, and the slope of their sides.
const CRAG = 0.66;
const STEEP = 0.8;

// Stretches x unevenly, so that no two crags are alike.
fn among_crags(x: f32) -> f32 {
    return x - 0.3 + 0.12 * sin(x * 2.7);
}

fn crest(hill: f32, x: f32) -> f32 {
    let swell = 0.2 * sin(x * 1.45 + hill * 2.7) + 0.06 * sin(x * 3.3 + hill * 5.1);
    let crags = STEEP * abs(repeated(among_crags(x), CRAG)) + 0.2 * abs(repeated(x, 0.29)) - 0.15;
    return FIRST_CREST + HILL * hill + select(swell, 0.45 * swell + crags, hill == 0.0);
}

// Green in the highlands, red round Adowa, gold at Aksum, and green again under the fig.
fn soil(hill: f32) -> vec3f {
    let other = hill % 2.0;
    let green = mix(rgb(92.0, 130.0, 72.0), rgb(122.0, 146.0, 74.0), other);
    let red = mix(rgb(184.0, 116.0, 74.0), rgb(168.0, 90.0, 60.0), other);
    let gold = mix(rgb(220.0, 170.0, 76.0), rgb(202.0, 150.0, 70.0), other);
    let shade = mix(rgb(166.0, 150.0, 70.0), rgb(58.0, 98.0, 60.0), saturate((hill - 17.0) / 2.5));
    return select(select(green, red, hill > 6.5), select(gold, shade, hill > 16.5), hill > 11.5);
}

// What covers a hill, `depth` below its crest.
fn crop(at: vec2f, hill: f32, depth: f32) {
    if hill == 0.0 {
        // The escarpment: crags in staggered rows, each with the lamp on one side of its spur.
        let along = among_crags(at.x);
        let down = depth / STEEP + abs(repeated(along, CRAG));
        let diagonals = floor(vec2f(down + along, down - along) / CRAG);
        let aside = along - (diagonals.x - diagonals.y) * CRAG / 2.0;
        let below = down - (diagonals.x + diagonals.y) * CRAG / 2.0;
        let spur = aside - below * 0.22 * sin(below * 11.0 + 2.0 * diagonals.x);
        let rock = mix(rgb(172.0, 116.0, 80.0), rgb(92.0, 120.0, 68.0), ramp(0.1, 0.62, depth));
        pigment = rock * (1.2 - 1.1 * below) * mix(vec3f(1.0), vec3f(0.44, 0.47, 0.6), cover(-spur));
        pigment *= 1.0 - 0.6 * cover(0.6 * min(below - abs(aside), CRAG - below - abs(aside)) - 0.004);
        level = 0.03 * ramp(0.0, 0.05, below - abs(aside)) * (1.0 - below / CRAG);
    } else if hill == 2.0 || hill == 3.0 {
        // Terraces, each held up by a wall.
        let terrace = depth / 0.17;
        pigment *= mix(vec3f(1.0), vec3f(1.4, 1.16, 0.95), floor(terrace) % 2.0);
        let stones = to_box(vec2f(repeated(at.x, 0.07), (fract(terrace) - 0.85) * 0.17), vec2f(0.032, 0.02), 0.012);
        tint(stones, rgb(104.0, 94.0, 62.0), 0.85);
        level += 0.008 * ramp(1.0, 0.7, fract(terrace)) * ramp(0.0, 0.1, fract(terrace));
    } else if hill > 11.5 && hill < 15.5 {
        // Strips of teff, ploughed this way and that.
        let strip = at.x * 1.2 + hill * 0.37 + depth * 0.7 * sin(hill * 2.0) + 8.0;
        let furrow = sin(select(depth * 90.0, strip * TAU * 11.0, floor(strip) % 2.0 == 0.0)) * fineness(30.0);
        pigment *= mix(vec3f(0.72, 0.82, 0.8), vec3f(1.15, 1.08, 1.1), speck(vec2f(floor(strip), hill)));
        tint(abs(repeated(strip, 1.0)) / 1.2 - 0.007, rgb(122.0, 92.0, 44.0), 0.7);
        level += 0.0015 * furrow;
    } else {
        // Tufts of grass, which flower where it is green.
        let mark = strewn(at, vec2f(0.3, 0.19));
        let half = vec2f(abs(mark.x), mark.y);
        let tuft = min(to_stick(half, 0.012, -0.025, 0.036, 0.01), to_stick(half, 0.0, -0.025, 0.0, 0.03));
        let is_clear = ramp(0.05, 0.12, depth);
        tint(tuft - 0.005, pigment * vec3f(0.4, 0.5, 0.4), step(0.55, mark.z) * is_clear);
        let flowers = f32(mark.z > 0.8 && (hill < 6.5 || hill > 18.5));
        tint(distance(mark.xy, vec2f(0.0, 0.03)) - 0.017, STRAW * 1.2, flowers * is_clear);
    }
}

fn hills(at: vec2f) {
    var hill = round((at.y - FIRST_CREST) / HILL);
    hill -= f32(at.y < crest(hill, at.x));
    let depth = at.y - crest(hill, at.x);
    let to_next = crest(hill + 1.0, at.x) - at.y;
    if hill >= 0.0 {
        // Each is pale at its crest, and sinks away behind the next.
        pigment = soil(hill) * (0.72 + 0.46 * ramp(0.7, 0.0, depth));
        level = 0.03 * ramp(0.0, 0.04, depth) * saturate(to_next / HILL);
        crop(at, hill, depth);
    }
    if hill >= -1.0 {
        pigment *= 1.0 - 0.3 * ramp(0.14, 0.0, to_next);
        tint(select(to_next, min(depth, to_next), hill >= 0.0) - 0.004, rgb(70.0, 50.0, 30.0), 0.7);
    }
}

// The stream flows below the peaks, and runs out through the ford.
fn stream(at: vec2f) {
    let middle = 13.73 + 0.08 * (at.x - 2.0) + 0.05 * sin(at.x * 5.0);
    let bank = abs(at.y - middle) - 0.036 * at.x - 0.004;
    tint(bank - 0.03, rgb(96.0, 116.0, 60.0), 1.0);
    tint(bank, mix(rgb(96.0, 166.0, 164.0), rgb(36.0, 108.0, 136.0), ramp(0.0, -0.08, bank)), 1.0);
    tint(abs(bank + 0.06) - 0.004, LIME, 0.6 * ramp(-0.2, 0.4, sin(at.x * 17.0 + at.y * 14.0)));
    level = mix(level, -0.005, ramp(0.03, -0.01, bank));
}

// A mountain rises from behind the hill at its foot. All else stands on the ground, and shades it.
fn raise(at: vec2f, motif: vec4f) {
    let ground = vec4f(pigment, level);
    let is_mountain = motif.w >= AMBA.x;
    scale = abs(motif.z);
    footing = 0.034 + 0.02 * (motif.y - at.y);
    let own = (at - motif.xy) / vec2f(motif.z, -scale);
    pigment *= 1.0 - 0.35 * ramp(1.0, 0.3, length((own - vec2f(0.1 * sign(motif.z), 0.0)) / vec2f(0.95, 0.2)));
    carve_motif(i32(motif.w), own);
    let hidden = f32(is_mountain) * cover(crest(round((motif.y - FIRST_CREST) / HILL), at.x) - at.y);
    pigment = mix(pigment, ground.rgb, hidden);
    level = mix(level, ground.a, hidden);
}

fn carve_land(at: vec2f) {
    scale = 1.0;
    if at.y < FIRST_CREST + 0.4 {
        coast(at);
    }
    if at.y > FIRST_CREST - 0.5 {
        hills(at);
    }
    if abs(at.y - 13.8) < 0.6 {
        stream(at);
    }
    // This loop also tests at its end, for the reason given in `relief`.
    var waiting = motifs;
    while waiting[0].z != 0.0 {
        raise(at, waiting[0]);
        waiting = mat4x4f(waiting[1], waiting[2], waiting[3], vec4f(0.0));
        if waiting[0].z == 0.0 {
            break;
        }
    }
}
