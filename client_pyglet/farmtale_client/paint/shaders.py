"""The GLSL that draws quads: plain, lit, and into the map of light and shade.

The map has the art's resolution. Its red is warm light, its green cold light, its blue shadow.
Each back end puts its own `#version` first, so this keeps to what GLSL 3.30 and ES 3.00 share.
"""

from farmtale_client.paint.colours import NIGHT
from farmtale_client.paint.frame import FLAG, UPRIGHT

_VERTEX = """
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 source;
layout(location = 2) in vec4 colour;
uniform vec3 view;  // origin and zoom
uniform vec2 size;
out vec2 texel;

vec4 on_screen(vec2 pixel) {
    return vec4(((pixel - view.xy) / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
"""

VERTEX = f"""{_VERTEX}
out vec2 spot;
flat out vec4 shade;
flat out float glowing;

void main() {{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec3 flags = step({FLAG}, colour.rgb);
    vec2 reach = corner * place.zw;
    if (flags.b > 0.0) {{
        float angle = colour.b - {UPRIGHT};
        vec2 pivot = place.zw * vec2(0.5, 1.0);
        reach = pivot + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (reach - pivot);
    }}
    spot = place.xy + reach;
    texel = source.xy + mix(corner, corner.yx, flags.g) * source.zw;
    shade = vec4(mix(colour.rgb, vec3(1.0), flags), colour.a);
    glowing = flags.r;
    gl_Position = on_screen(floor(place.xy * view.z + 0.5) + floor(reach * view.z + 0.5));
}}
"""

# Lays a sprite on the ground, hinged at its feet, whose y comes in place of its red.
CAST_VERTEX = f"""{_VERTEX}
uniform vec2 sun;

void main() {{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 spot = place.xy + corner * place.zw;
    texel = source.xy + corner * source.zw;
    gl_Position = on_screen(vec2(spot.x, colour.r) + (colour.r - spot.y) * sun);
}}
"""

CAST = """
uniform sampler2D sheet;
in vec2 texel;
out vec4 result;

void main() {
    result = vec4(0.0, 0.0, texelFetch(sheet, ivec2(texel), 0).a, 1.0);
}
"""

LAMP = """
in vec2 texel;
flat in vec4 shade;
out vec4 result;

void main() {
    result = vec4(shade.rgb * max(0.0, 1.0 - length(texel)), 1.0);
}
"""

PLAIN = """
uniform sampler2D sheet;
in vec2 texel;
flat in vec4 shade;
out vec4 result;

void main() {
    result = texelFetch(sheet, ivec2(texel), 0) * shade;
}
"""

LIT = f"""
uniform sampler2D sheet;
uniform sampler2D map;
uniform vec2 map_corner;  // its left and bottom
uniform vec3 tint;
uniform vec3 lift;
uniform float dullness;
uniform float shadow;
in vec2 texel;
in vec2 spot;
flat in vec4 shade;
flat in float glowing;
out vec4 result;

void main() {{
    vec4 day = texelFetch(sheet, ivec2(texel), 0) * shade;
    vec3 light = texelFetch(map, ivec2((floor(spot) - map_corner) * vec2(1.0, -1.0)), 0).rgb;
    float grey = dot(day.rgb, vec3(0.3, 0.55, 0.15));

    // Leaves give back no more red than green, or a red sun would turn them olive.
    float leafy = clamp((day.g - max(day.r, day.b)) * 7.0, 0.0, 1.0);
    vec3 sky = vec3(mix(tint.r, min(tint.r, tint.g), leafy), tint.gb);
    // Dry grass and gold leaves turn plum under a blue sky, where they would be grey.
    float golden = clamp((min(day.r, day.g) - day.b) * 5.0 - 0.6, 0.0, 1.0) * (1.0 - leafy);
    sky.rg += golden * max(0.0, tint.b - tint.r) * vec2(0.42, -0.12);
    // Water does not lose its blue, which would leave it grey.
    sky.b = mix(sky.b, max(sky.b, sky.g), clamp((day.b - day.r) * 4.0, 0.0, 1.0));
    vec3 colour = mix(day.rgb, vec3(grey), dullness) * sky + lift;
    colour *= mix(vec3(1.0), vec3(0.62, 0.72, 0.9), light.b * shadow);

    // Lamplight falls in a few flat bands whose edges follow the texture, as if painted.
    vec2 level = light.rg + (grey - 0.59) * 0.3 * step(0.03, light.rg);
    level = round(clamp(level, 0.0, 1.0) * 6.0) / 6.0;
    colour = mix(colour, day.rgb * vec3(0.7, 0.9, 1.0) + vec3(0.03, 0.1, 0.18), level.g);
    colour = mix(colour, day.rgb * vec3(1.0, 0.86, 0.72) + vec3(0.11, 0.05, 0.03), level.r);

    // The dark round a room takes no light, so it matches the dark beyond its grid.
    float unlit = step(distance(day.rgb, vec3{NIGHT[:3]}), 0.004);
    result = vec4(mix(colour, day.rgb, max(glowing, unlit)), day.a);
}}
"""

PROGRAMS = {
    "plain": (VERTEX, PLAIN),
    "lit": (VERTEX, LIT),
    "lamp": (VERTEX, LAMP),
    "cast": (CAST_VERTEX, CAST),
}
