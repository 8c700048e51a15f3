//! A stand-in for ARCore's C library. It is no module: `stand_in.rs` compiles it on its own.
//!
//! It records every call, counts live objects, and notes each breach of the documented rules.
//! A test sets the scene with named numbers. The name of a function makes that function fail.
#![allow(non_snake_case, unsafe_op_in_unsafe_fn)]

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char};
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::thread::{self, ThreadId};

type Id = usize;
/// Width, height and facing. The front camera has the best size, to tempt the bridge.
const CAMERAS: [[i32; 3]; 4] = [[640, 480, 0], [1280, 720, 1], [1280, 960, 0], [1920, 1080, 0]];
const WIDTH: usize = 64;
const HEIGHT: usize = 36;
const ROW: usize = 80;
/// A board is its index, state, method and width, and the seven numbers of its pose.
const BOARD: usize = 11;

#[derive(Default)]
struct World {
    scene: BTreeMap<String, Vec<f32>>,
    calls: Vec<String>,
    breaches: Vec<String>,
    objects: BTreeMap<Id, (&'static str, Vec<f32>)>,
    last_id: Id,
    thread: Option<ThreadId>,
    call: &'static str,
    may_create: bool,
    is_configured: bool,
    is_running: bool,
    needs_gl: bool,
    rotation: Option<i32>,
    stamp: i64,
    luma: Vec<u8>,
    report: CString,
}

fn world() -> MutexGuard<'static, World> {
    static WORLD: LazyLock<Mutex<World>> = LazyLock::new(Mutex::default);
    WORLD.lock().unwrap()
}

impl World {
    fn require(&mut self, holds: bool, rule: &str) {
        if !holds {
            self.breaches.push(format!("{}: {rule}", self.call));
        }
    }

    fn enter(&mut self, call: &'static str, objects: &[(&str, Id)]) {
        self.call = call;
        self.calls.push(call.to_owned());
        let here = thread::current().id();
        let first = *self.thread.get_or_insert(here);
        self.require(first == here, "another thread");
        for (kind, id) in objects {
            let is_live = self.objects.get(id).is_some_and(|object| object.0 == *kind);
            self.require(is_live, &format!("not a live {kind}"));
        }
    }

    fn note(&mut self, value: impl std::fmt::Debug) {
        *self.calls.last_mut().unwrap() += &format!(" {value:?}");
    }

    fn number(&self, name: &str, default: i32) -> i32 {
        self.scene.get(name).map_or(default, |numbers| numbers[0] as i32)
    }

    fn numbers(&self, name: &str) -> Vec<f32> {
        self.scene.get(name).cloned().unwrap_or_default()
    }

    fn status(&self) -> i32 {
        self.number(self.call, 0)
    }

    fn make(&mut self, kind: &'static str, content: Vec<f32>) -> Id {
        if self.status() != 0 {
            return 0;
        }
        self.last_id += 1;
        self.objects.insert(self.last_id, (kind, content));
        self.last_id
    }

    fn content(&mut self, id: Id) -> &mut Vec<f32> {
        &mut self.objects.get_mut(&id).unwrap().1
    }

    fn holds(&self, kind: &str) -> bool {
        self.objects.values().any(|object| object.0 == kind)
    }
}

#[unsafe(no_mangle)]
extern "C" fn stand_in_reset() {
    *world() = World::default();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stand_in_set(name: *const c_char, numbers: *const f32, count: usize) {
    let name = CStr::from_ptr(name).to_str().unwrap().to_owned();
    world().scene.insert(name, std::slice::from_raw_parts(numbers, count).to_vec());
}

/// Three lines, each a list with semicolons: the calls, the breaches and the live objects.
#[unsafe(no_mangle)]
extern "C" fn stand_in_report() -> *const c_char {
    let mut w = world();
    let live: Vec<_> = w.objects.values().map(|object| object.0).collect();
    let lines = [w.calls.join(";"), w.breaches.join(";"), live.join(";")];
    w.report = CString::new(lines.join("\n")).unwrap();
    w.report.as_ptr()
}

/// `name[objects](other parameters)`. An object's parameter is named after its kind, and checked.
macro_rules! functions {
    ($w:ident; $($name:ident[$($object:ident),*]($($parameter:ident: $type:ty),*)
        $(-> $result:ty)? $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($object: Id,)* $($parameter: $type),*) $(-> $result)? {
            let mut $w = world();
            $w.enter(stringify!($name), &[$((stringify!($object), $object)),*]);
            $body
        }
    )*};
}

macro_rules! kinds {
    ($($kind:ident: $($create:ident)?, $destroy:ident;)*) => {$(
        $(functions! { w; $create[session](out: *mut Id) { *out = w.make(stringify!($kind), vec![]) } })?
        functions! { w; $destroy[$kind]() { w.objects.remove(&$kind); } }
    )*};
}

kinds! {
    filter: ArCameraConfigFilter_create, ArCameraConfigFilter_destroy;
    cameras: ArCameraConfigList_create, ArCameraConfigList_destroy;
    choice: ArCameraConfig_create, ArCameraConfig_destroy;
    database: ArAugmentedImageDatabase_create, ArAugmentedImageDatabase_destroy;
    config: ArConfig_create, ArConfig_destroy;
    frame: ArFrame_create, ArFrame_destroy;
    list: ArTrackableList_create, ArTrackableList_destroy;
    lens: ArCameraIntrinsics_create, ArCameraIntrinsics_destroy;
    pose: , ArPose_destroy;
    camera: , ArCamera_release;
    image: , ArImage_release;
    item: , ArTrackable_release;
}

functions! { w;
    ArCoreApk_checkAvailability[](_env: Id, _context: Id, out: *mut i32) {
        // The scene lists the answers in turn, and the last one stays.
        let answers = w.numbers("availability");
        *out = answers.get(w.calls.len() - 1).or(answers.last()).map_or(203, |&it| it as i32);
        w.may_create = *out == 203;
    }
    ArSession_create[](_env: Id, _context: Id, out: *mut Id) -> i32 {
        let may_create = w.may_create && !w.holds("session");
        w.require(may_create, "not known to be installed, or a second session");
        (w.needs_gl, w.is_configured, w.rotation) = (true, false, None);
        *out = w.make("session", vec![]);
        w.status()
    }
    ArSession_destroy[session]() {
        let (is_last, is_paused) = (w.objects.len() == 1, !w.is_running);
        w.require(is_last, "objects outlive their session");
        w.require(is_paused, "not paused");
        w.objects.remove(&session);
    }
    ArCameraConfigFilter_setTargetFps[session, filter](rates: u32) { w.note(rates) }
    ArSession_getSupportedCameraConfigsWithFilter[session, filter, cameras]() {
        *w.content(cameras) = vec![0.0; w.number("cameras", 4) as usize];
    }
    ArCameraConfigList_getSize[session, cameras](out: *mut i32) {
        *out = w.content(cameras).len() as i32;
    }
    ArCameraConfigList_getItem[session, cameras](index: i32, choice: Id) {
        *w.content(choice) = CAMERAS[index as usize].map(|it| it as f32).to_vec();
    }
    ArCameraConfig_getImageDimensions[session, choice](width: *mut i32, height: *mut i32) {
        (*width, *height) = (w.content(choice)[0] as i32, w.content(choice)[1] as i32);
    }
    ArCameraConfig_getFacingDirection[session, choice](out: *mut i32) {
        *out = w.content(choice)[2] as i32;
    }
    ArSession_setCameraConfig[session, choice]() -> i32 {
        let is_early = !w.is_running && !w.is_configured;
        w.require(is_early, "after configure or resume");
        let chosen = w.content(choice).clone();
        w.note(chosen);
        w.status()
    }
    ArAugmentedImageDatabase_addImageWithPhysicalSize[session, database](
        name: *const c_char, pixels: *const u8, width: i32, height: i32, stride: i32,
        metres: f32, index: *mut i32
    ) -> i32 {
        w.require(CStr::from_ptr(name).to_str().is_ok(), "the name is not UTF-8");
        w.require(stride == width && metres > 0.0, "a stride or a width that is not allowed");
        w.note([width, height]);
        let pixels = std::slice::from_raw_parts(pixels, (width * height) as usize);
        if pixels.iter().all(|&pixel| pixel == pixels[0]) {
            return -17;
        }
        *index = w.content(database).len() as i32;
        w.content(database).push(metres);
        w.status()
    }
    ArConfig_setAugmentedImageDatabase[session, config, database]() {
        let count = w.content(database).len();
        w.note(count);
    }
    ArConfig_setTextureUpdateMode[session, config](mode: i32) { *w.content(config) = vec![mode as f32] }
    ArConfig_setFocusMode[session, config](mode: i32) { w.note(mode) }
    ArConfig_setPlaneFindingMode[session, config](mode: i32) { w.note(mode) }
    ArConfig_setLightEstimationMode[session, config](mode: i32) { w.note(mode) }
    ArSession_configure[session, config]() -> i32 {
        w.needs_gl = *w.content(config) != [1.0];
        w.is_configured = true;
        w.status()
    }
    ArSession_setDisplayGeometry[session](rotation: i32, width: i32, height: i32) {
        w.require((0..4).contains(&rotation) && width > 0 && height > 0, "not a display");
        w.rotation = Some(rotation);
        w.note(rotation);
    }
    ArSession_resume[session]() -> i32 {
        let is_ready = w.is_configured && w.rotation.is_some();
        w.require(is_ready, "before configure or the display's geometry");
        w.is_running = w.status() == 0;
        w.status()
    }
    ArSession_pause[session]() -> i32 {
        w.is_running = false;
        w.status()
    }
    ArSession_update[session, frame]() -> i32 {
        let holds_old = ["image", "camera", "item"].iter().any(|kind| w.holds(kind));
        w.require(!holds_old, "an object of the last frame is still held");
        w.stamp += i64::from(w.number("stamp step", 1));
        if !w.is_running { -3 } else if w.needs_gl { -7 } else { w.status() }
    }
    ArFrame_getTimestamp[session, frame](out: *mut i64) { *out = w.stamp }
    ArFrame_transformCoordinates2d[session, frame](
        from: i32, count: i32, points: *const [f32; 2], to: i32, out: *mut [f32; 2]
    ) {
        w.require((from, to) == (8, 3), "not from the view to the image");
        let turns = (w.number("sensor", 90) / 90 + 4 - w.rotation.unwrap()) % 4;
        for index in 0..count as usize {
            // The view shows a crop. Each step undoes one clockwise turn.
            let cropped = (*points.add(index)).map(|along| 0.1 + 0.8 * along);
            *out.add(index) = (0..turns).fold(cropped, |[x, y], _| [y, 1.0 - x]);
        }
    }

    ArFrame_acquireCamera[session, frame](out: *mut Id) { *out = w.make("camera", vec![]) }
    ArCamera_getTrackingState[session, camera](out: *mut i32) { *out = w.number("state", 0) }
    ArCamera_getPose[session, camera, pose]() {
        let is_tracking = w.number("state", 0) == 0;
        w.require(is_tracking, "not tracking");
        *w.content(pose) = w.numbers("camera");
    }
    ArCamera_getImageIntrinsics[session, camera, lens]() { *w.content(lens) = w.numbers("lens") }
    ArCameraIntrinsics_getFocalLength[session, lens](x: *mut f32, y: *mut f32) {
        (*x, *y) = (w.content(lens)[0], w.content(lens)[1]);
    }
    ArCameraIntrinsics_getPrincipalPoint[session, lens](x: *mut f32, y: *mut f32) {
        (*x, *y) = (w.content(lens)[2], w.content(lens)[3]);
    }
    ArPose_create[session](_raw: *const f32, out: *mut Id) { *out = w.make("pose", vec![]) }
    ArPose_getPoseRaw[session, pose](out: *mut [f32; 7]) {
        *out = w.content(pose)[..].try_into().unwrap();
    }

    ArFrame_acquireCameraImage[session, frame](out: *mut Id) -> i32 {
        // Black with one white spot. The padding is white too, and the last row has none.
        let luma = (0..ROW * (HEIGHT - 1) + WIDTH).map(|at| if at % ROW < WIDTH { 0 } else { 255 });
        w.luma = luma.collect();
        if let [x, y] = w.numbers("spot")[..] {
            w.luma[y.round() as usize * ROW + x.round() as usize] = 255;
        }
        *out = w.make("image", vec![]);
        w.status()
    }
    ArImage_getWidth[session, image](out: *mut i32) { *out = WIDTH as i32 }
    ArImage_getHeight[session, image](out: *mut i32) { *out = HEIGHT as i32 }
    ArImage_getFormat[session, image](out: *mut i32) { *out = w.number("format", 0x23) }
    ArImage_getPlaneRowStride[session, image](_plane: i32, out: *mut i32) { *out = ROW as i32 }
    ArImage_getPlanePixelStride[session, image](plane: i32, out: *mut i32) {
        *out = if plane == 0 { 1 } else { 2 };
    }
    ArImage_getPlaneData[session, image](plane: i32, data: *mut *const u8, length: *mut i32) {
        static GREY: [u8; ROW * (HEIGHT / 2 - 1) + WIDTH - 1] = [128; _];
        let bytes = if plane == 0 { &w.luma[..] } else { &GREY[..] };
        *length = w.number("plane length", bytes.len() as i32);
        *data = if *length == 0 { std::ptr::null() } else { bytes.as_ptr() };
    }

    ArSession_getAllTrackables[session](kind: i32, list: Id) {
        w.require(kind == 0x4152_0104, "not augmented images");
        *w.content(list) = w.numbers("boards");
    }
    ArTrackableList_getSize[session, list](out: *mut i32) { *out = (w.content(list).len() / BOARD) as i32 }
    ArTrackableList_acquireItem[session, list](index: i32, out: *mut Id) {
        let board = w.content(list)[index as usize * BOARD..][..BOARD].to_vec();
        *out = w.make("item", board);
    }
    ArAugmentedImage_getIndex[session, item](out: *mut i32) { *out = w.content(item)[0] as i32 }
    ArTrackable_getTrackingState[session, item](out: *mut i32) { *out = w.content(item)[1] as i32 }
    ArAugmentedImage_getTrackingMethod[session, item](out: *mut i32) { *out = w.content(item)[2] as i32 }
    ArAugmentedImage_getExtentX[session, item](out: *mut f32) { *out = w.content(item)[3] }
    ArAugmentedImage_getCenterPose[session, item, pose]() {
        *w.content(pose) = w.content(item)[4..].to_vec();
    }
}
