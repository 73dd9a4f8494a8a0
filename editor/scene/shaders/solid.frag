in vec3 point;
in vec3 inMap;
in vec2 inImage;
PAINTED in vec3 paint;
#if CURVED
in vec3 outward;
#endif

#if TRANSLUCENT
in float vertexOpacity;
#endif
out vec4 fragment;

void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
#if CURVED
    float facing = dot(normalize(gl_FrontFacing ? outward : -outward), towardSun);
#else
    float facing = dot(normal, towardSun);
#endif
    float sunny = clamp(4.0 * facing - 0.3, 0.0, 0.65 + 0.4 * max(facing, 0.0)) * sunniness(inMap);
    // Indoors all is in shade. Light from above and from the viewer tells its faces apart there.
    float ambient = 0.86 + 0.1 * facing + 0.12 * normal.y + 0.2 * dot(normal, normalize(eye - point));
    vec3 colour = paint * mix(shade * ambient, sunlight, sunny);
#if TEXTURED
    vec4 texel = texture(image, inImage);
    colour *= texel.rgb;
#else
    const vec4 texel = vec4(1.0);
#endif
#if CUT_OUT
    if (texel.a < alphaCutoff) {
        discard;
    }
#endif
    vec3 marked = withMarks(colour, point, length(fwidth(point.xz)));
    fragment = hazed(normal.y > 0.9 ? marked : colour, 1.0 / gl_FragCoord.w);
#if TRANSLUCENT
    fragment.a *= vertexOpacity * texel.a;
#endif
}
