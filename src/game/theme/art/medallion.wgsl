// A medallion: an emblem raised on enamel, in a brass rim, or else a medal, which is all metal.

struct Brush {
    // 0 lesson, 1 puzzle, 2 bronze, 3 silver, 4 gold.
    kind: u32,
}

const LESSON = 0u;
const PUZZLE = 1u;
const BRONZE = 2u;
const SILVER = 3u;
const RADIUS = 0.93;
const SLANT = vec2f(0.7071, 0.7071);

// `at` as seen along the nearest of several rays, one of which points up.
fn on_ray(at: vec2f, rays: f32) -> vec2f {
    let angle = round(atan2(at.x, at.y + 1e-6) / TAU * rays) * TAU / rays;
    return facing(at, vec2f(sin(angle), cos(angle)));
}

fn to_star(at: vec2f, rays: f32, reach: f32, sharpness: f32) -> f32 {
    let own = on_ray(at, rays);
    return dot(vec2f(own.x - reach, abs(own.y)), normalize(vec2f(1.0, sharpness)));
}

fn book(at: vec2f) -> f32 {
    let page = vec2f(abs(at.x) - 0.29, at.y - 0.08 * sin(abs(at.x) * 4.2) + 0.03);
    let line = vec2f(page.x, page.y - 0.17 * clamp(round(page.y / 0.17), -1.0, 1.0));
    let binding = to_box(page - vec2f(0.0, -0.43), vec2f(0.3, 0.028), 0.02);
    return min(max(to_box(page, vec2f(0.26, 0.35), 0.03), -to_box(line, vec2f(0.16, 0.024), 0.02)), binding);
}

fn key(at: vec2f) -> f32 {
    let own = facing(at, vec2f(SLANT.x, -SLANT.y));
    let bow = abs(distance(own, vec2f(-0.34, 0.0)) - 0.21) - 0.085;
    let shank = to_box(own - vec2f(0.26, 0.0), vec2f(0.38, 0.07), 0.04);
    return min(min(bow, shank), to_box(vec2f(abs(own.x - 0.42) - 0.11, own.y + 0.13), vec2f(0.065, 0.15), 0.02));
}

// The distance to what is raised: an emblem on enamel, or the whole of a medal.
fn to_emblem(at: vec2f) -> f32 {
    switch canvas.brush.kind {
        case LESSON: { return book(at); }
        case PUZZLE: { return key(at); }
        case BRONZE: { return length(at) - 0.74; }
        case SILVER: { return dot(abs(at), vec2f(0.74, 0.67)) - 0.58; }
        default: { return to_star(at, 8.0, 0.9, 1.7); }
    }
}

// `lean` is how far the surface is tipped towards the lamp, from -1 to 1.
fn metal(colour: vec3f, lean: f32) -> vec3f {
    return colour * mix(vec3f(0.3, 0.24, 0.2), vec3f(2.1), ramp(-1.2, 1.3, lean)) + 0.3 * ramp(0.6, 1.1, lean);
}

fn enamelled(at: vec2f, gap: f32, lean: f32) -> vec3f {
    let enamel = select(vec3f(128.0, 38.0, 72.0), vec3f(142.0, 96.0, 30.0), canvas.brush.kind == LESSON);
    let outwards = length(at);
    let lampwards = dot(at, LAMP.xy) / 0.72;
    var colour = rgb(enamel.r, enamel.g, enamel.b) * (0.95 + 0.3 * lampwards);
    colour *= 1.0 - 0.6 * ramp(0.68, 0.84, length(at + LAMP.xy * 0.07));
    colour *= 1.0 - 0.6 * ramp(0.05, -0.01, gap + 0.045 * lean);

    let ivory = rgb(252.0, 238.0, 206.0) * (1.55 + 0.2 * lampwards + 0.8 * lean * ramp(-0.05, 0.0, gap));
    colour = mix(colour, ivory, cover(gap));

    let across = (outwards - 0.86) / 0.07;
    let rim = metal(rgb(206.0, 168.0, 104.0), lampwards * (0.25 + 0.9 * across) - 0.15);
    return mix(colour, rim, cover(0.79 - outwards));
}

// The bronze one is a coin with a boss, and the others are cut in facets.
fn medal(at: vec2f, gap: f32, lean: f32) -> vec3f {
    let kind = canvas.brush.kind;
    let colour = select(rgb(255.0, 192.0, 66.0), rgb(196.0, 206.0, 220.0), kind == SILVER);
    // From its edge inwards: up the rim, down to the field, and up the boss.
    let rise = 1.0 - 2.0 * cover(gap + 0.1) + cover(gap + 0.19) + cover(gap + 0.42) * length(at) / 0.3;
    let in_field = cover(gap + 0.19) - cover(gap + 0.42);
    let coin = metal(rgb(200.0, 122.0, 68.0), 0.15 + 0.85 * lean * rise - in_field * (0.4 + 0.2 * lean));
    let table = cover(gap + 0.3) * f32(kind == SILVER);
    return select(metal(colour, mix(0.9 * lean, 0.4 + dot(at, LAMP.xy), table)), coin, kind == BRONZE);
}

fn paint(at: vec2f) -> vec4f {
    // The distance is taken here and a step towards the lamp, in a loop so that it is compiled once.
    let stride = max(0.5 * canvas.pixel, 0.01);
    var gaps = vec2f(0.0);
    for (var tap = 0; tap < 2; tap++) {
        gaps = vec2f(gaps.y, to_emblem(at + normalize(LAMP.xy) * stride * f32(tap)));
    }
    let lean = clamp((gaps.y - gaps.x) / stride, -1.0, 1.0);

    var edge = gaps.x;
    var shadow = ramp(0.1, 0.04, edge + 0.02 * lean) * ramp(1.0, 0.95, length(at));
    var colour: vec3f;
    if canvas.brush.kind < BRONZE {
        edge = length(at) - RADIUS;
        shadow = ramp(0.035, -0.03, length(at + LAMP.xy * 0.045) - RADIUS);
        colour = enamelled(at, gaps.x, lean);
    } else {
        colour = medal(at, gaps.x, lean);
    }
    let solid = cover(edge);
    let alpha = mix(0.8 * shadow, 1.0, solid);
    return vec4f(develop(colour) * solid / max(alpha, 0.001), alpha);
}
