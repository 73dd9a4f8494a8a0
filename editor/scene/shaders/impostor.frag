in vec2 inCell;
flat in ivec2 cellCorner;
#if !SHADOW
flat in vec4 paints;
flat in vec3 light;

out vec4 fragment;
#endif

void main() {
    vec4 texel = texelFetch(image, cellCorner + clamp(ivec2(inCell), 0, cell - 1), 0);
    float paint = 255.0 * texel.a - 1.0;
    if (paint < -0.5) {
        discard;
    }
#if !SHADOW
    vec2 pair = paint < 2.5 ? paints.xy : paints.zw;
    vec3 own = paint < 0.5 ? vec3(1.0) : unpacked(fract(0.5 * paint + 0.25) > 0.5 ? pair.x : pair.y);
    fragment = hazed(texel.rgb * own * light, 1.0 / gl_FragCoord.w);
#endif
}
