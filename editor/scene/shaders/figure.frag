in vec3 point;
flat in vec4 paint;

out vec4 fragment;

void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    // A little light from the viewer keeps a face in the shade readable.
    float facingViewer = max(dot(normal, normalize(eye - point)), 0.0);
    vec3 colour = lit(paint.rgb, point, normal) + 0.16 * facingViewer * paint.rgb;
    fragment = finished(colour + paint.a * (1.0 - facingViewer) * vec3(0.6, 0.35, 0.05), point);
}
