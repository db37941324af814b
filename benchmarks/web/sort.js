// Woody Sort's level 60 as one would write it in three.js: 14 tubes of transmissive glass, 48
// painted balls on a wooden table, one sun with soft shadows, and one ball in flight. It has no
// interface, text, sound or rules.
import * as THREE from "three";

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

/**
 * @param {string} base
 * @param {string} streak
 */
function streaks(base, streak) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 512, height: 512 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = base;
  pen.fillRect(0, 0, 512, 512);
  pen.fillStyle = streak;
  for (let n = 0; n < 200; n++) pen.fillRect((n * 197) % 512, 0, 1 + (n % 3), 512);
  return new THREE.CanvasTexture(canvas);
}

const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(30, innerWidth / innerHeight, 1, 100);
camera.position.set(0, 6, 42);
camera.lookAt(0, 0, 0);
const sun = new THREE.DirectionalLight(0xfff0dd, 2.5);
sun.position.set(-8, 12, 14);
sun.castShadow = true;
sun.shadow.mapSize.set(768, 768);
Object.assign(sun.shadow.camera, { left: -9, right: 9, top: 9, bottom: -9 });
scene.add(sun, new THREE.HemisphereLight(0xffffff, 0x886644, 1));

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {THREE.Material} material
 * @param {number} x
 * @param {number} y
 */
function add(geometry, material, x, y, z = 0) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  mesh.castShadow = material !== glass;
  mesh.receiveShadow = true;
  scene.add(mesh);
  return mesh;
}

const wood = new THREE.MeshStandardMaterial({ map: streaks("#96602f", "#0002"), roughness: 0.9 });
const glass = new THREE.MeshPhysicalMaterial({ transmission: 1, roughness: 0.1, thickness: 0.2 });
const white = new THREE.MeshStandardMaterial();
const brush = streaks("#8080ff", "#9878ff");
const paints = Array.from(
  { length: 12 },
  (_, n) =>
    new THREE.MeshStandardMaterial({
      color: new THREE.Color().setHSL(n / 12, 0.7, 0.5),
      normalMap: brush,
      roughness: 0.6,
    }),
);
const tube = new THREE.CylinderGeometry(0.56, 0.56, 4.6, 24, 1, true);
const rim = new THREE.TorusGeometry(0.6, 0.05, 6, 24).rotateX(Math.PI / 2);
const foot = new THREE.CylinderGeometry(0.62, 0.7, 0.25, 24);
const ball = new THREE.SphereGeometry(0.48, 20, 14);

add(new THREE.PlaneGeometry(30, 40), wood, 0, 0, -1.5).castShadow = false;
/** @type {THREE.Mesh} */
let flying;
for (let n = 0; n < 14; n++) {
  const x = ((n % 7) - 3) * 1.42,
    y = n < 7 ? 2.9 : -2.9;
  add(tube, glass, x, y);
  add(rim, white, x, y + 2.3);
  add(foot, wood, x, y - 2.4);
  for (let k = 0; n < 12 && k < 4; k++)
    flying = add(ball, paints[(n * 5 + k * 7) % 12], x, y - 1.75 + k * 0.97);
}

let drawn = 0;
renderer.setAnimationLoop(() => {
  flying.position.set(Math.sin(drawn / 9) * 3, 6 + Math.cos(drawn / 9), 0);
  renderer.render(scene, camera);
  // As Cartouche's page does.
  renderer.domElement.dataset.drawn = String(++drawn);
});
