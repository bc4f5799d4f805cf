// The map's country, and where each thing stands in it. Places are measured from the top left: x to 4, y to 22.

// The motifs whose boxes hold this point, hindmost first: each a foot, a size and which it is.
var<private> motifs: mat4x4f;

// A negative size turns it to face the other way.
fn stand(at: vec2f, motif: vec3f, x: f32, y: f32, size: f32) {
    let reach = vec2f(motif.y, motif.z / 2.0 + 0.1) * abs(size);
    if all(abs(at - vec2f(x, y - motif.z / 2.0 * abs(size))) < reach + 0.05) {
        motifs = mat4x4f(vec4f(x, y, size, motif.x), motifs[0], motifs[1], motifs[2]);
    }
}

fn find_motifs(at: vec2f) {
    if at.y < 7.0 {
        stand(at, ACACIA, 3.2, 6.15, -0.46);     stand(at, WELL, 0.5, 6.2, 0.2);
        stand(at, CAMEL, 0.62, 5.5, -0.22);      stand(at, CAMEL, 1.2, 5.52, -0.25);
        stand(at, ACACIA, 0.62, 4.85, 0.33);     stand(at, ARCADE, 1.82, 5.02, 0.33);
        stand(at, ARCADE, 2.27, 4.92, 0.25);     stand(at, PALM, 1.42, 4.85, -0.3);
        stand(at, ARCADE, 3.4, 4.5, 0.25);       stand(at, PALM, 3.62, 4.32, -0.27);
        stand(at, SALT, 0.72, 4.0, 0.47);        stand(at, PALM, 1.78, 3.1, 0.22);
        stand(at, DHOW, 3.12, 3.2, -0.5);        stand(at, HULL, 1.08, 2.1, 0.33);
        stand(at, PALM, 0.42, 2.22, 0.27);       stand(at, ARCADE, 3.42, 1.72, 0.2);
        stand(at, DHOW, 2.18, 0.98, 0.4);        stand(at, PALM, 3.3, 0.72, 0.19);
    }
    if at.y > 6.0 && at.y < 12.0 {
        stand(at, STALL, 0.48, 11.25, 0.22);     stand(at, DAISIES, 2.6, 11.35, -0.18);
        stand(at, DAISIES, 2.05, 11.25, 0.25);   stand(at, OX, 3.38, 11.1, 0.2);
        stand(at, OX, 2.85, 10.8, -0.23);        stand(at, STACK, 3.3, 10.38, 0.14);
        stand(at, STACK, 3.58, 10.22, 0.17);     stand(at, STACK, 3.55, 9.1, 0.15);
        stand(at, HOUSE, 0.68, 10.3, 0.3);       stand(at, HOUSE, 1.25, 10.0, -0.27);
        stand(at, TREE, 0.52, 10.0, 0.28);       stand(at, HOUSE, 1.95, 9.3, 0.24);
        stand(at, AMBA, 0.78, 8.85, 0.62);       stand(at, TREE, 3.1, 8.2, 0.62);
        stand(at, AMBA, 2.15, 6.85, 0.5);
    }
    if at.y > 11.0 && at.y < 16.5 {
        stand(at, ACACIA, 3.5, 14.72, -0.22);    stand(at, ACACIA, 1.98, 15.55, 0.3);
        stand(at, KILN, 2.95, 15.15, 0.4);       stand(at, STALL, 1.25, 14.42, -0.2);
        stand(at, STALL, 0.58, 14.6, 0.25);      stand(at, TREE, 3.5, 13.35, 0.2);
        stand(at, LOOM, 2.0, 13.5, 0.25);        stand(at, PEAK, 0.5, 13.85, 0.42);
        stand(at, PEAK, 1.2, 13.65, -0.5);       stand(at, PEAK, 0.62, 13.1, 0.66);
        stand(at, PEAK, 3.5, 12.85, -0.4);
    }
    if at.y > 15.5 {
        stand(at, DAISIES, 2.65, 21.66, 0.16);   stand(at, DAISIES, 1.35, 21.62, -0.18);
        stand(at, DAISIES, 3.3, 21.45, -0.26);   stand(at, DAISIES, 0.75, 21.3, 0.28);
        stand(at, TEFF, 0.55, 20.3, 0.26);       stand(at, TREE, 2.62, 20.95, 1.12);
        stand(at, POOL, 3.16, 19.15, 0.56);      stand(at, GRANARY, 2.0, 18.02, 0.24);
        stand(at, STELA, 0.92, 18.6, 0.45);      stand(at, STELA, 1.38, 18.42, 0.31);
        stand(at, STELA, 0.48, 18.6, 0.3);       stand(at, BLOCKS, 3.38, 17.1, 0.3);
        stand(at, STACK, 0.78, 16.42, 0.13);     stand(at, STACK, 0.5, 16.3, 0.16);
    }
}

// Negative on land: the mainland, the spit with the harbour, the old town, and two islands.
fn to_shore(at: vec2f) -> f32 {
    let mainland = min(to_box(at - vec2f(0.6, 4.6), vec2f(1.72, 3.05), 0.6), 5.5 - at.y - 0.1 * at.x);
    let spit = to_segment(at, vec2f(2.1, 2.1), vec2f(2.75, 1.72)) - 0.5;
    let quay = to_segment(at, vec2f(2.9, 1.7), vec2f(3.45, 1.72)) - 0.24;
    let town = min(to_segment(at, vec2f(2.2, 4.3), vec2f(3.4, 4.75)) - 0.56, distance(at, vec2f(2.7, 4.1)) - 0.46);
    let islands = min(length((at - vec2f(3.3, 0.72)) * vec2f(0.45, 1.0)), length((at - vec2f(0.85, 0.6)) * vec2f(0.4, 1.0)));
    let joined = -log(exp(-9.0 * mainland) + exp(-9.0 * spit) + exp(-9.0 * quay) + exp(-9.0 * town)) / 9.0;
    return min(joined, islands - 0.11) + 0.035 * sin(at.x * 6.0 + 1.0) * sin(at.y * 4.3 + at.x * 2.0);
}

// Where a point lies among marks that are strewn in staggered rows. Its z is that mark's luck, from 0 to 1.
fn strewn(at: vec2f, spacing: vec2f) -> vec3f {
    let row = floor(at.y / spacing.y);
    let on_grid = at / spacing + vec2f(0.5 * row, 0.0);
    let luck = speck(floor(on_grid));
    return vec3f((fract(on_grid) - 0.5 + 0.3 * (fract(luck * vec2f(7.0, 31.0)) - 0.5)) * spacing * vec2f(1.0, -1.0), luck);
}

fn coast(at: vec2f) {
    let shore = to_shore(at);
    pigment = mix(rgb(84.0, 170.0, 162.0), rgb(26.0, 88.0, 122.0), ramp(-0.05, 0.5, shore));
    let mark = strewn(at, vec2f(0.46, 0.22));
    let wave = max(abs(mark.y + 0.03 * abs(sin(mark.x * 30.0)) - 0.015) - 0.007, abs(mark.x) - 0.15);
    tint(wave, rgb(150.0, 204.0, 204.0), 0.55 * step(0.4, mark.z) * ramp(0.17, 0.3, shore));
    tint(min(abs(shore - 0.045) - 0.011, abs(shore - 0.125) - 0.003), rgb(222.0, 236.0, 216.0), 0.65);
    level = 0.003 * cos(shore * 75.0) * ramp(0.3, 0.1, shore);

    footing = 0.008;
    let dunes = at.y * 2.6 + 0.3 * sin(at.x * 3.0 + at.y * 2.0) + 0.25 * at.x;
    let sand = mix(rgb(228.0, 200.0, 142.0), rgb(204.0, 156.0, 92.0), ramp(2.0, 6.8, at.y) * ramp(0.0, -0.4, shore));
    lay(shore, sand * (1.04 - 0.1 * fract(dunes) * ramp(-0.1, -0.35, shore)));
    level += 0.006 * ramp(0.0, 0.06, fract(dunes)) * (1.0 - fract(dunes)) * ramp(-0.1, -0.35, shore);
}

// The hills lie one before another, each crest this far below the last.
const FIRST_CREST = 6.65;
const HILL = 0.75;

fn crest(hill: f32, x: f32) -> f32 {
    let swell = 0.2 * sin(x * 1.45 + hill * 2.7) + 0.06 * sin(x * 3.3 + hill * 5.1);
    let crags = 0.16 * abs(fract(x * 1.7) - 0.5) + 0.08 * abs(fract(x * 4.3) - 0.5);
    return FIRST_CREST + HILL * hill + select(swell, 0.4 * swell + crags - 0.06, hill == 0.0);
}

// Green in the highlands, red round Adowa, gold at Aksum, and green again under the fig.
fn soil(hill: f32) -> vec3f {
    let other = hill % 2.0;
    let green = mix(rgb(112.0, 140.0, 72.0), rgb(142.0, 156.0, 76.0), other);
    let red = mix(rgb(190.0, 118.0, 72.0), rgb(178.0, 96.0, 60.0), other);
    let gold = mix(rgb(222.0, 176.0, 78.0), rgb(206.0, 160.0, 74.0), other);
    let shade = mix(rgb(172.0, 160.0, 72.0), rgb(70.0, 108.0, 68.0), saturate((hill - 17.0) / 2.5));
    return select(select(green, red, hill > 6.5), select(gold, shade, hill > 16.5), hill > 11.5);
}

// What covers a hill, `depth` below its crest.
fn crop(at: vec2f, hill: f32, depth: f32) {
    if hill == 0.0 {
        // The escarpment: a cliff, split by gullies.
        let gully = abs(fract(at.x * 4.3 + 0.5 * sin(at.x * 5.0) + depth * sin(at.x * 2.6)) - 0.5);
        let cliff = rgb(150.0, 106.0, 72.0) * (0.8 + 0.7 * gully);
        pigment = mix(pigment, cliff, cover(depth - 0.22 - 0.5 * gully));
        level += 0.09 * gully * ramp(0.0, 0.05, depth) * ramp(0.55, 0.15, depth);
    } else if hill == 2.0 || hill == 3.0 {
        // Terraces, each held up by a wall.
        let terrace = depth / 0.15;
        pigment *= mix(vec3f(1.0), vec3f(1.35, 1.15, 0.9), floor(terrace) % 2.0);
        tint(abs(fract(terrace) - 0.86) * 0.15 - 0.016, rgb(112.0, 92.0, 62.0), 0.7 + 0.2 * sin(at.x * 90.0));
        level += 0.008 * ramp(1.0, 0.7, fract(terrace)) * ramp(0.0, 0.1, fract(terrace));
    } else if hill > 11.5 && hill < 14.5 {
        // Strips of teff, ploughed this way and that.
        let strip = at.x * 1.2 + hill * 0.37 + depth * 0.7 * sin(hill * 2.0);
        let furrow = sin(select(depth * 100.0, strip * TAU * 12.0, floor(strip + 8.0) % 2.0 == 0.0)) * fineness(40.0);
        pigment *= mix(vec3f(0.8, 0.88, 0.8), vec3f(1.12, 1.08, 1.1), speck(vec2f(floor(strip), hill))) * (1.0 + 0.09 * furrow);
        tint((0.5 - abs(fract(strip) - 0.5)) / 1.2 - 0.007, rgb(136.0, 104.0, 48.0), 0.7);
        level += 0.0015 * furrow;
    } else {
        let mark = strewn(at, vec2f(0.34, 0.2));
        let tuft = min(to_segment(vec2f(abs(mark.x), mark.y), vec2f(0.012, -0.02), vec2f(0.036, 0.015)),
            to_segment(mark.xy, vec2f(0.0, -0.02), vec2f(0.0, 0.032)));
        tint(tuft - 0.005, pigment * vec3f(0.42, 0.55, 0.42), 0.8 * step(0.55, mark.z) * ramp(0.05, 0.12, depth));
    }
}

fn hills(at: vec2f) {
    var hill = round((at.y - FIRST_CREST) / HILL);
    hill -= f32(at.y < crest(hill, at.x));
    let depth = at.y - crest(hill, at.x);
    let to_next = crest(hill + 1.0, at.x) - at.y;
    if hill >= 0.0 {
        // Each is pale at its crest, and sinks away behind the next.
        pigment = soil(hill) * (0.8 + 0.32 * ramp(0.6, 0.0, depth));
        level = 0.03 * ramp(0.0, 0.04, depth) * saturate(to_next / HILL);
        crop(at, hill, depth);
    }
    if hill >= -1.0 {
        pigment *= 1.0 - 0.3 * ramp(0.14, 0.0, to_next);
        pigment = mix(pigment, rgb(70.0, 50.0, 30.0), 0.7 * cover(select(to_next, min(depth, to_next), hill >= 0.0) - 0.004));
    }
}

// It rises among the peaks, and runs out through the ford.
fn stream(at: vec2f) {
    let middle = 13.66 + 0.16 * (at.x - 2.0) + 0.06 * sin(at.x * 5.0);
    let bank = abs(at.y - middle) - 0.13 * ramp(0.5, 2.6, at.x) + 0.01;
    tint(bank - 0.025, rgb(104.0, 122.0, 62.0), step(1.0, at.x));
    tint(bank, mix(rgb(104.0, 174.0, 170.0), rgb(46.0, 118.0, 142.0), ramp(0.0, -0.08, bank)), step(1.0, at.x));
    tint(abs(bank + 0.06) - 0.005, rgb(214.0, 234.0, 222.0), 0.7 * ramp(-0.2, 0.4, sin(at.x * 17.0 + at.y * 14.0)));
    level = mix(level, -0.005, ramp(0.025, -0.01, bank) * step(1.0, at.x));
}

fn carve_land(at: vec2f) {
    scale = 1.0;
    if at.y < FIRST_CREST + 0.3 {
        coast(at);
    }
    if at.y > FIRST_CREST - 0.5 {
        hills(at);
    }
    if abs(at.y - 13.8) < 0.5 {
        stream(at);
    }
    // From the back to the front.
    var waiting = motifs;
    while waiting[0].z != 0.0 {
        let motif = waiting[0];
        waiting = mat4x4f(waiting[1], waiting[2], waiting[3], vec4f(0.0));
        scale = abs(motif.z);
        footing = 0.028 + 0.02 * (motif.y - at.y);
        carve_motif(i32(motif.w), (at - motif.xy) / vec2f(motif.z, -scale));
    }
}
