in vec3 point;
PAINTED in vec3 paint;

out vec4 fragment;

// Clouds and far hills are pale already, so they take only a little haze.
void main() {
    float facing = dot(normalize(cross(dFdx(point), dFdy(point))), towardSun);
    vec3 colour = paint * mix(shade, sunlight, clamp(0.85 + 0.3 * facing, 0.0, 1.0));
    fragment = hazed(colour, 0.12 / gl_FragCoord.w);
}
