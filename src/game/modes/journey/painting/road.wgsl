// The shape of the journey's road and its stops, on one strip of the map at a time.

struct Brush {
    // Each stop has its centre in xy, and lies below the one before.
    stops: array<vec4f, 40>,
    // Half of the whole panel's width and height.
    reach: vec2f,
    // How far this strip's centre is above the panel's.
    rise: f32,
    count: u32,
    // The index of the stop that the player has reached, or -1 for a road with no brass.
    reached: i32,
}

const BOWL = 0.3;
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
            (*near).is_travelled = leg < canvas.brush.reached;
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
            near.is_stop_reached = index <= canvas.brush.reached;
        }
        legs.x = select(legs.x, min(legs.x, index - 1), centre.y < at.y + 0.16);
        legs.y = select(legs.y, index + 1, centre.y > at.y - 0.16);
    }
    for (var leg = max(legs.x, 0); leg < min(legs.y, i32(canvas.brush.count) - 1); leg++) {
        follow_leg(at, leg, &near);
    }
    return near;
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

// The height of the road and the bowls. `middle` is the point for which `near` was found.
fn road_height(at: vec2f, middle: vec2f, near: Near) -> f32 {
    let from_stop = distance(at, near.stop);
    let inside = saturate(1.0 - from_stop * from_stop / (BOWL * BOWL));
    let bowl = 0.022 * bell(from_stop - BOWL - 0.015, 0.028) - 0.13 * inside * (1.45 - 0.45 * inside);
    let wire = 0.026 * bell(to_road(at, near), 0.024) * f32(near.is_travelled);
    let road = wire - 0.014 * ramp(0.006, -0.016, to_groove(at, middle, near));
    return bowl + road * ramp(BOWL + 0.02, BOWL + 0.06, from_stop);
}

// How much of a pixel lies outside the nearest bowl.
fn outside_bowl(at: vec2f, near: Near) -> f32 {
    return cover(BOWL + 0.02 - distance(at, near.stop));
}
