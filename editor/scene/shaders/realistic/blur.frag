// The mean ambient occlusion of those among 4 × 4 pixels that are at about this one's distance.

uniform sampler2D noisyOcclusion;

out vec4 fragment;

void main() {
    ivec2 last = (ivec2(frame.xy) * fineness + 1) / 2 - 1;
    ivec2 own = ivec2(gl_FragCoord.xy);
    ivec2 first = clamp(own - 2, ivec2(0), max(last - 3, 0));
    float distance = texelFetch(noisyOcclusion, own, 0).g;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 16; ++i) {
        vec2 other = texelFetch(noisyOcclusion, min(first + ivec2(i & 3, i >> 2), last), 0).rg;
        sum += vec2(other.r, 1.0) * clamp(2.0 - 16.0 * abs(other.g / distance - 1.0), 0.001, 1.0);
    }
    fragment = vec4(min(sum.x / sum.y, 0.85));
}
