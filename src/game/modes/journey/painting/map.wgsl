// The journey's map: a long panel, carved in low relief and painted, with the road and its stops cut into it.
// One shader is made of the files in this folder, and paints one strip of the panel at a time.

struct Brush {
    // Each stop has its centre in xy, and lies below the one before.
    stops: array<vec4f, 40>,
    // Half of the whole panel's width and height.
    reach: vec2f,
    // How far this strip's centre is above the panel's.
    rise: f32,
    count: u32,
    // The index of the stop that the player has reached.
    reached: u32,
}

const BOWL = 0.3;
const FRAME = 0.17;
// How far the scenery's shadows reach.
const STRIDE = 0.016;
// The road from one stop to the next is drawn in this many straight pieces.
const PIECES = 10;

// The stop and the piece of road nearest to a point. They are found once, and reused for the
// neighbouring samples.
struct Near {
    stop: vec2f,
    is_stop_reached: bool,
    piece: vec4f,
    // How far the road has run since the last stop.
    along: f32,
    is_travelled: bool,
}

fn stop(index: i32) -> vec2f {
    return canvas.brush.stops[clamp(index, 0, max(i32(canvas.brush.count) - 1, 0))].xy;
}

// The road's direction at a stop, halfway between the directions in and out.
fn heading(index: i32) -> vec2f {
    let arriving = stop(index) - stop(index - 1);
    let leaving = stop(index + 1) - stop(index);
    return normalize(arriving / max(length(arriving), 1e-4) + leaving / max(length(leaving), 1e-4));
}

fn follow_leg(at: vec2f, leg: i32, near: ptr<function, Near>) {
    let start = stop(leg);
    let end = stop(leg + 1);
    let pull = 0.38 * distance(start, end);
    let first = start + pull * heading(leg);
    let second = end - pull * heading(leg + 1);
    var least = to_segment(at, (*near).piece.xy, (*near).piece.zw);
    var behind = start;
    var along = 0.0;
    for (var index = 1; index <= PIECES; index++) {
        let done = f32(index) / f32(PIECES);
        let left = 1.0 - done;
        let ahead = left * left * (left * start + 3.0 * done * first) + done * done * (3.0 * left * second + done * end);
        let share = share_along(at, behind, ahead);
        let gap = distance(at, mix(behind, ahead, share));
        if gap < least {
            least = gap;
            (*near).piece = vec4f(behind, ahead);
            (*near).along = along + share * distance(behind, ahead);
            (*near).is_travelled = u32(leg) < canvas.brush.reached;
        }
        along += distance(behind, ahead);
        behind = ahead;
    }
}

fn find_road(at: vec2f) -> Near {
    var near = Near(vec2f(99.0), false, vec4f(99.0), 0.0, false);
    // Only the legs that pass this height are followed.
    var legs = vec2i(99, 0);
    for (var index = 0; index < i32(canvas.brush.count); index++) {
        let centre = canvas.brush.stops[index].xy;
        if distance(at, centre) < distance(at, near.stop) {
            near.stop = centre;
            near.is_stop_reached = u32(index) <= canvas.brush.reached;
        }
        legs.x = select(legs.x, min(legs.x, index - 1), centre.y < at.y + 0.16);
        legs.y = select(legs.y, index + 1, centre.y > at.y - 0.16);
    }
    for (var leg = max(legs.x, 0); leg < min(legs.y, i32(canvas.brush.count) - 1); leg++) {
        follow_leg(at, leg, &near);
    }
    return near;
}

fn to_edge(at: vec2f) -> f32 {
    return to_box(at, canvas.brush.reach - 0.005, 0.36);
}

// The border's chip carving runs along each side, and stops short of the corners.
fn border(at: vec2f) -> f32 {
    let room = canvas.brush.reach - abs(at);
    let along = select(vec2f(at.x, canvas.brush.reach.x), vec2f(at.y, canvas.brush.reach.y), room.x < room.y) * 9.0;
    return chips(vec2f(along.x, (-to_edge(at) - 0.06) / 0.085)) * step(abs(along.x), floor(along.y - 2.5));
}

fn to_road(at: vec2f, near: Near) -> f32 {
    return to_segment(at, near.piece.xy, near.piece.zw);
}

// The groove holds a wire as far as the player has come. Beyond, it is a row of drilled holes.
fn to_groove(at: vec2f, middle: vec2f, near: Near) -> f32 {
    let along = near.along + dot(at - middle, normalize(near.piece.zw - near.piece.xy + 1e-6));
    let hole = length(vec2f((fract(along * 9.0) - 0.5) / 9.0, to_road(at, near))) - 0.024;
    return select(hole, to_road(at, near) - 0.05, near.is_travelled);
}

// The height of all that is not scenery: the frame, the road and the bowls.
fn joinery(at: vec2f, middle: vec2f, near: Near) -> f32 {
    let edge = to_edge(at);
    let rounding = saturate(1.0 + edge / 0.07) * 0.98;
    let frame = 0.07 * sqrt(1.0 - rounding * rounding) + 0.025 * ramp(-FRAME, 0.025 - FRAME, edge) - 0.026 * border(at);
    let from_stop = distance(at, near.stop);
    let inside = saturate(1.0 - from_stop * from_stop / (BOWL * BOWL));
    let bowl = 0.022 * bell(from_stop - BOWL - 0.015, 0.028) - 0.13 * inside * (1.45 - 0.45 * inside);
    let wire = 0.026 * bell(to_road(at, near), 0.024) * f32(near.is_travelled);
    let road = wire - 0.014 * ramp(0.006, -0.016, to_groove(at, middle, near));
    return frame + bowl + road * ramp(BOWL + 0.02, BOWL + 0.06, from_stop);
}

// The scenery at a point: its paint, how steeply it rises towards the lamp, and how much of the lamp it sees.
struct Relief {
    colour: vec3f,
    rise: f32,
    sun: f32,
}

fn relief(at: vec2f) -> Relief {
    let on_chart = vec2f(canvas.brush.reach.x + at.x, TOP + canvas.brush.reach.y - at.y);
    let lampwards = normalize(LAMP.xy) * vec2f(1.0, -1.0);
    find_motifs(on_chart);
    // The land is sampled a step towards the lamp, and then here. In a loop, `carve_land` is
    // compiled only once. The test is at the end, as a software renderer runs the whole body once
    // more after a test at the start.
    var levels = vec2f(0.0);
    var stride = STRIDE;
    loop {
        carve_land(on_chart + lampwards * stride);
        levels = vec2f(level, levels.x);
        if stride == 0.0 {
            break;
        }
        stride = 0.0;
    }
    let rise = (levels.y - levels.x) / STRIDE;
    return Relief(pigment, clamp(rise, -0.8, 0.6), ramp(1.5, 0.5, rise));
}

// The paint is thin enough for the grain to show. It is patchy, and has worn off the edges that stand proud.
fn aged(scenery: Relief, at: vec2f, figure: vec3f) -> vec3f {
    let patches = noise(at.x * 7.0, at.y * 3.0);
    let wear = 0.1 + 0.1 * patches + 0.25 * ramp(-0.3, -0.8, scenery.rise);
    let colour = mix(scenery.colour, rgb(190.0, 142.0, 90.0) * min(4.0 * scenery.colour.g + 0.06, 1.0), wear);
    return colour * mix(vec3f(1.0), figure, 0.62) * (0.76 + 0.1 * patches) * (1.0 - 0.075 * at.x * at.x);
}

fn paint(on_strip: vec2f) -> vec4f {
    let at = on_strip + vec2f(0.0, canvas.brush.rise);
    let edge = to_edge(at);
    let near = find_road(at);
    let scenery = relief(at);
    let from_stop = distance(at, near.stop);
    let tone = max(grain(vec3f(at.y * 0.8, at.x, 0.12 * min(from_stop - BOWL, 0.0))), 0.05);
    let figure = pow(vec3f(tone), vec3f(0.9, 1.08, 1.2));

    // The road and the bowls are left bare.
    let to_bare = min(to_road(at, near) - 0.072, from_stop - BOWL - 0.055);
    var colour = aged(scenery, at, figure) * (1.0 - 0.65 * ramp(0.03, -0.005, to_bare));
    colour = mix(colour, rgb(186.0, 138.0, 88.0) * figure, cover(to_bare));
    colour *= mix(vec3f(1.0), vec3f(0.26, 0.19, 0.16), ramp(BOWL + 0.005, BOWL - 0.03, from_stop));

    // Brass runs along the road and round each bowl, as far as the player has come.
    let on_road = cover(BOWL + 0.02 - from_stop);
    let to_ring = select(9.0, abs(from_stop - BOWL - 0.016), near.is_stop_reached);
    colour *= 1.0 - 0.88 * max(cover(to_groove(at, at, near)) * on_road, cover(to_ring - 0.04));
    let brass = max(cover(to_road(at, near) - 0.024) * on_road * f32(near.is_travelled), cover(to_ring - 0.018));
    colour = mix(colour, rgb(250.0, 200.0, 104.0), brass);

    let framed = cover(-edge - FRAME);
    colour *= 1.0 - 0.55 * ramp(-FRAME - 0.04, -FRAME, edge);
    colour = mix(colour, rgb(100.0, 55.0, 35.0) * figure * (1.0 - 0.5 * ramp(0.0, 0.5, border(at))), framed);

    let painted = (1.0 - framed) * (1.0 - cover(to_bare));
    let step_size = vec2f(0.7 * canvas.pixel, 0.0);
    let slope = vec2f(joinery(at + step_size, at, near), joinery(at + step_size.yx, at, near)) - joinery(at, at, near);
    let normal = normalize(vec3f(-slope / step_size.x - painted * scenery.rise * normalize(LAMP.xy), 1.0));
    let under_frame = ramp(-FRAME - 0.04, 0.02 - FRAME, to_edge(at + LAMP.xy * 0.07)) * (1.0 - framed);
    let under_rim = ramp(-0.05, 0.03, distance(at + LAMP.xy * 0.12, near.stop) - BOWL) * cover(from_stop - BOWL);
    let sun = mix(1.0, scenery.sun, painted) * (1.0 - 0.8 * max(under_frame, under_rim));
    let gloss = mix(mix(0.4 * tone, 0.1, painted), 1.6, brass);
    return vec4f(develop(light(colour, normal, sun, 1.0, gloss)), cover(edge));
}
