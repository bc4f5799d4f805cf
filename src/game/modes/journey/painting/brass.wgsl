// The brass that runs along the road and round each bowl, as far as the player has come. It lies in a
// dark groove, and is painted over the map's picture.

fn paint(on_strip: vec2f) -> vec4f {
    let at = on_strip + vec2f(0.0, canvas.brush.rise);
    let near = find_road(at);
    let on_road = outside_bowl(at, near) * f32(near.is_travelled);
    let to_ring = select(9.0, abs(distance(at, near.stop) - BOWL - 0.016), near.is_stop_reached);
    let groove = max(cover(to_groove(at, at, near)) * on_road, cover(to_ring - 0.04));
    let brass = max(cover(to_road(at, near) - 0.024) * on_road, cover(to_ring - 0.018));
    let colour = mix(rgb(66.0, 48.0, 30.0), rgb(250.0, 200.0, 104.0), brass);

    let step_size = vec2f(0.7 * canvas.pixel, 0.0);
    let slope = vec2f(road_height(at + step_size, at, near), road_height(at + step_size.yx, at, near)) - road_height(at, at, near);
    let normal = normalize(vec3f(-slope / step_size.x, 1.0));
    return vec4f(develop(light(colour, normal, 1.0, 1.0, mix(0.4, 1.6, brass))), groove);
}
