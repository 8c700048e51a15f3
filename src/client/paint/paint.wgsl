// Vertex colour under a sun, a sky and a few lamps, fading into fog.

#import bevy_pbr::{
    forward_io::Vertex,
    mesh_functions,
    mesh_view_bindings::{globals, view},
}

struct Light {
    toward_sun: vec3<f32>,
    lamp_count: u32,
    sunlight: vec3<f32>,
    fog_start: f32,
    sky_light: vec3<f32>,
    fog_density: f32,
    ground_light: vec3<f32>,
    beam_count: u32,
    fog_color: vec3<f32>,
    lamp_places: array<vec4<f32>, 8>,
    lamp_colors: array<vec4<f32>, 8>,
    beam_places: array<vec4<f32>, 3>,
    beam_aims: array<vec4<f32>, 3>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> light: Light;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

struct Shaded {
    @builtin(position) clip_position: vec4<f32>,
    @location(0) color: vec4<f32>,
    @location(1) from_camera: vec3<f32>,
    // What a beam brings out: black where the mesh glows.
    @location(2) surface: vec3<f32>,
#ifdef VERTEX_UVS_A
    @location(3) uv: vec2<f32>,
#endif
}

fn lamplight(position: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    var sum = vec3(0.0);
    for (var index = 0u; index < light.lamp_count; index++) {
        let place = light.lamp_places[index];
        let color = light.lamp_colors[index];
        let toward = place.xyz - position;
        let distance = max(length(toward), 0.001);
        let falloff = saturate(1.0 - distance / place.w);
        let facing = saturate(0.35 + 0.65 * dot(normal, toward) / distance);
        let phase = globals.time * 9.0 + place.x * 3.1 + place.z * 1.7;
        let flicker = 1.0 + color.a * sin(phase) * sin(phase * 0.37);
        sum += color.rgb * (falloff * falloff * facing * flicker);
    }
    return sum;
}

fn beamlight(position: vec3<f32>) -> vec3<f32> {
    var sum = 0.0;
    for (var index = 0u; index < light.beam_count; index++) {
        let place = light.beam_places[index];
        let aim = light.beam_aims[index];
        let offset = position - place.xyz;
        let ahead = dot(offset, aim.xyz);
        let aside = (offset - aim.xyz * ahead) / (2.2 + 0.4 * max(ahead, 0.0));
        let core = saturate(1.0 - dot(aside, aside));
        let falloff = saturate(1.0 - ahead / place.w);
        sum += aim.w * core * core * falloff * saturate(ahead * 0.4);
    }
    return vec3(1.0, 0.84, 0.52) * min(sum, 1.1);
}

// All other light is worked out for each vertex: faces are flat and small, and pixels are many.
@vertex
fn vertex(vertex: Vertex) -> Shaded {
    let world_from_local = mesh_functions::get_world_from_local(vertex.instance_index);
    let position = (world_from_local * vec4(vertex.position, 1.0)).xyz;
    var color = vertex.color;

    // The tag is a `Tint`: red, green, blue and amount in 6 bits each, then 8 bits of fading.
    let tag = mesh_functions::get_tag(vertex.instance_index);
    let tint = vec4<f32>((vec4(tag) >> vec4(0u, 6u, 12u, 18u)) & vec4(63u)) / 63.0;
    color = vec4(mix(color.rgb, tint.rgb * tint.rgb, tint.a), color.a * (1.0 - f32(tag >> 24u) / 255.0));

    var surface = vec3(0.0);
    if any(vertex.normal != vec3(0.0)) {
        // Dark asphalt must show the beam too, and white paint must not burn out.
        surface = 0.1 + 0.6 * color.rgb;
        let normal = mesh_functions::mesh_normal_local_to_world(vertex.normal, vertex.instance_index);
        let ambient = mix(light.ground_light, light.sky_light, 0.5 + 0.5 * normal.y);
        let sun = light.sunlight * saturate(dot(normal, light.toward_sun));
        color = vec4(color.rgb * (ambient + sun + lamplight(position, normal)), color.a);
    }

    var out: Shaded;
    out.clip_position = view.clip_from_world * vec4(position, 1.0);
    out.color = color;
    out.surface = surface;
    out.from_camera = position - view.world_position;
#ifdef VERTEX_UVS_A
    out.uv = vertex.uv;
#endif
    return out;
}

@fragment
fn fragment(in: Shaded) -> @location(0) vec4<f32> {
    var color = in.color;
    if light.beam_count > 0u {
        color += vec4(in.surface * beamlight(in.from_camera + view.world_position), 0.0);
    }
#ifdef VERTEX_UVS_A
    let texel = textureSample(picture, picture_sampler, in.uv);
    if texel.a < 0.5 {
        discard;
    }
    color = vec4(color.rgb * texel.rgb, color.a);
#endif
    let fog = saturate((length(in.from_camera) - light.fog_start) * light.fog_density);
    return vec4(mix(color.rgb, light.fog_color, fog), color.a);
}
