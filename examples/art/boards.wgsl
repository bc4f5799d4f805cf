// The About page's three pictures, seen from above: a broken stone board, a wooden board, and holes
// in a field.

struct Brush {
    material: u32,
    rows: f32,
}

const FIND = 0u;
const WOOD = 1u;
const EARTH = 2u;
const PITCH = vec2f(0.66, 0.55);
const HOLE = 0.235;
const DEPTH = 0.15;
const SEED = 0.066;

fn is(material: u32) -> bool {
    return canvas.brush.material == material;
}

// How irregular the board is. The wooden one is nearly regular.
fn roughness() -> f32 {
    return select(1.0, 0.12, is(WOOD));
}

fn crumbs(at: vec2f) -> f32 {
    return noise(at.x * 3.0, at.y * 3.0) + 0.4 * noise(at.x * 9.0 + at.y * 4.0, at.y * 9.0 - at.x * 4.0)
        + 0.17 * noise(at.x * 23.0 - at.y * 15.0, at.y * 23.0 + at.x * 15.0) + 0.09 * noise(at.x * 61.0, at.y * 61.0);
}

fn cell_of(at: vec2f) -> vec2f {
    return clamp(floor(at / PITCH + vec2f(3.0, canvas.brush.rows / 2.0)), vec2f(0.0), vec2f(5.0, canvas.brush.rows - 1.0));
}

fn from_hole(at: vec2f) -> vec2f {
    let cell = cell_of(at);
    let astray = vec2f(speck(cell), speck(cell + 31.0)) - 0.5;
    return at - (cell + 0.5 - vec2f(3.0, canvas.brush.rows / 2.0)) * PITCH - astray * roughness() * vec2f(0.09, 0.03);
}

fn hole_depth(at: vec2f) -> f32 {
    let outwards = length(from_hole(at)) / HOLE + 0.13 * roughness() * crumbs(at);
    return ramp(1.08, 0.0, outwards * outwards);
}

fn to_edge(at: vec2f) -> f32 {
    let whole = to_box(at, PITCH * vec2f(3.0, canvas.brush.rows / 2.0) + select(0.1, 0.17, is(FIND)), 0.3);
    let worn = max(whole, at.x * 0.8 + at.y * 0.6 - 1.5 + 0.2 * crumbs(at + 5.0)) + 0.06 * crumbs(at);
    return select(select(whole, worn, is(FIND)), -9.0, is(EARTH));
}

fn height(at: vec2f) -> f32 {
    let edge = to_edge(at);
    let board = 0.11 * ramp(0.02, -0.1, edge) - DEPTH * hole_depth(at) * step(edge, 0.0);
    return board + 0.028 * roughness() * crumbs(at);
}

fn colour_of(at: vec2f) -> vec3f {
    let soil = mix(rgb(132.0, 78.0, 46.0), rgb(176.0, 118.0, 72.0), 0.5 + 0.8 * crumbs(at * 0.4));
    let on_board = cover(to_edge(at));
    if is(FIND) {
        let stone = mix(rgb(150.0, 132.0, 110.0), rgb(196.0, 178.0, 148.0), 0.5 + crumbs(at * 0.7 + 9.0));
        return mix(soil * 0.22, stone * (1.0 - 0.35 * hole_depth(at)), on_board);
    }
    if is(WOOD) {
        let cloth = rgb(40.0, 62.0, 58.0) * (1.0 + 0.5 * noise(at.x * 70.0, at.y * 9.0) + 0.5 * noise(at.x * 9.0, at.y * 70.0));
        return mix(cloth, rgb(150.0, 96.0, 54.0) * grain(vec3f(at, -DEPTH * hole_depth(at))), on_board);
    }
    return soil * (1.0 - 0.4 * hole_depth(at));
}

// The offset from the middle of the nearest seed.
fn from_seed(at: vec2f) -> vec2f {
    let cell = cell_of(at);
    let count = select(select(0.0, 3.0, is(WOOD)), floor(speck(cell + 7.0) * 6.0), is(EARTH));
    let spread = select(1.05 * SEED / sin(TAU / 2.0 / max(count, 2.0)), 0.0, count < 2.0);
    var nearest = vec2f(9.0);
    for (var index = 0.0; index < count; index += 1.0) {
        let angle = TAU * (index / count + speck(cell + 3.0));
        let offset = from_hole(at) - spread * vec2f(cos(angle), sin(angle));
        nearest = select(nearest, offset, length(offset) < length(nearest));
    }
    return nearest;
}

// Stubble from the harvest, swept clear of the holes.
fn to_straw(at: vec2f) -> f32 {
    var least = 9.0;
    for (var index = 0.0; index < 22.0; index += 1.0) {
        let luck = vec3f(speck(vec2f(index, 1.0)), speck(vec2f(index, 2.0)), speck(vec2f(index, 3.0)));
        let middle = vec2f((2.25 + 0.5 * luck.x) * (index % 2.0 * 2.0 - 1.0), 2.2 * luck.y - 1.1);
        let way = vec2f(cos(luck.z * 3.0), sin(luck.z * 3.0)) * (0.1 + 0.22 * luck.x);
        least = min(least, to_segment(at, middle - way, middle + way) - 0.008);
    }
    return select(9.0, least, is(EARTH));
}

fn paint(seen: vec2f) -> vec4f {
    let tilt = select(-0.06, 0.05, is(WOOD));
    let at = facing(seen, vec2f(cos(tilt), sin(tilt)));
    let step_size = vec2f(canvas.pixel, 0.0);
    let slope = vec2f(height(at - step_size) - height(at + step_size), height(at - step_size.yx) - height(at + step_size.yx));
    let lampwards = LAMP.xy / LAMP.z;

    let rim = ramp(0.05, -0.05, length(from_hole(at) + lampwards * DEPTH * 1.2) - HOLE);
    let on_board = cover(to_edge(at));
    let open = mix(ramp(-0.08, 0.14, to_edge(at + lampwards * 0.13)), mix(1.0, rim, ramp(0.0, 0.3, hole_depth(at))), on_board);
    let sun = open * ramp(0.6 * SEED, 1.4 * SEED, length(from_seed(at + lampwards * 0.04)))
        * ramp(-0.01, 0.03, to_straw(at + lampwards * 0.03));
    let normal = normalize(vec3f(slope, 2.0 * canvas.pixel));
    var lit = light(colour_of(at), normal, sun, 1.0 - 0.35 * hole_depth(at) * on_board, select(0.0, 0.4, is(WOOD)) * on_board);

    lit = mix(lit, rgb(232.0, 196.0, 112.0) * (1.0 + noise(at.x * 30.0, at.y * 30.0) * 0.6), cover(to_straw(at)));
    let on_ball = from_seed(at) / SEED;
    let ball = normalize(vec3f(on_ball, sqrt(max(1.0 - dot(on_ball, on_ball), 0.002))));
    let tone = mix(rgb(236.0, 226.0, 200.0), rgb(160.0, 184.0, 166.0), speck(round((at - on_ball * SEED) * 9.0)));
    lit = mix(lit, light(tone, ball, 0.5 + 0.5 * rim, 0.9, 1.2), cover((length(on_ball) - 1.0) * SEED));
    return vec4f(develop(lit * (1.0 - 0.045 * dot(seen, seen))), 1.0);
}
