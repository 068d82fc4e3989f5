"""The GLSL that draws quads, with and without light."""

MOST_LAMPS = 8

VERTEX = """#version 330 core
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 source;
layout(location = 2) in vec4 colour;
uniform vec3 view;  // origin and zoom
uniform vec2 size;
out vec2 texel;
out vec2 spot;
flat out vec4 shade;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    spot = place.xy + corner * place.zw;
    texel = source.xy + corner * source.zw;
    shade = colour;
    vec2 pixel = floor(place.xy * view.z + 0.5) + floor(corner * place.zw * view.z + 0.5) - view.xy;
    gl_Position = vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
"""

PLAIN = """#version 330 core
uniform sampler2D sheet;
in vec2 texel;
flat in vec4 shade;
out vec4 result;

void main() {
    result = texelFetch(sheet, ivec2(texel), 0) * shade;
}
"""

# Lamplight falls in a few flat bands whose edges follow the texture, as if painted.
LIT = f"""#version 330 core
uniform sampler2D sheet;
uniform vec3 tint;
uniform vec3 lift;
uniform int lamp_count;
uniform vec4 lamps[{MOST_LAMPS}];
in vec2 texel;
in vec2 spot;
flat in vec4 shade;
out vec4 result;

void main() {{
    vec4 day = texelFetch(sheet, ivec2(texel), 0) * shade;
    float grey = dot(day.rgb, vec3(0.3, 0.55, 0.15));
    float level = 0.0;
    for (int i = 0; i < lamp_count; i++) {{
        vec2 away = (floor(spot) - lamps[i].xy) * vec2(1.0, 1.3);
        level += lamps[i].w * max(0.0, 1.0 - length(away) / lamps[i].z);
    }}
    level += (grey - 0.59) * 0.4 * step(0.03, level);
    vec3 ambient = mix(day.rgb, vec3(grey), 0.25 * (1.0 - tint.r)) * tint + lift;
    vec3 lamplit = day.rgb * vec3(1.0, 0.82, 0.72) + vec3(0.11, 0.04, 0.04);
    result = vec4(mix(ambient, lamplit, round(clamp(level, 0.0, 1.0) * 6.0) / 6.0), day.a);
}}
"""
