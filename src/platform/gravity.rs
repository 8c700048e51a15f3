//! Android's gravity sensor, or its accelerometer where there is none, through the NDK.
//!
//! The sensor has a thread and a looper of its own, since the activity's looper is winit's.

#![allow(unsafe_code)]

use std::{
    ffi::{c_char, c_int, c_void},
    io,
    ptr::null_mut,
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
};

const ASENSOR_TYPE_ACCELEROMETER: c_int = 1;
const ASENSOR_TYPE_GRAVITY: c_int = 9;
const ALOOPER_PREPARE_ALLOW_NON_CALLBACKS: c_int = 1;
const ALOOPER_POLL_ERROR: c_int = -4;
const MICROSECONDS_BETWEEN_READINGS: i32 = 16_000;
/// The longest that the thread sleeps before it looks whether it is still wanted.
const PATIENCE_MILLISECONDS: c_int = 100;
/// The weight of each new reading. An accelerometer also feels every tap of a thumb.
const SMOOTHING: f32 = 0.35;

/// `ASensorEvent`
#[repr(C)]
#[derive(Default)]
struct Event {
    header: [i32; 4],
    timestamp: i64,
    data: [f32; 16],
    trailer: [i32; 4],
}

const _: () = assert!(size_of::<Event>() == 104);

#[link(name = "android")]
unsafe extern "C" {
    fn ALooper_prepare(options: c_int) -> *mut c_void;
    fn ALooper_pollOnce(
        milliseconds: c_int,
        fd: *mut c_int,
        events: *mut c_int,
        data: *mut *mut c_void,
    ) -> c_int;
    fn ASensorManager_getInstanceForPackage(package: *const c_char) -> *mut c_void;
    fn ASensorManager_getDefaultSensor(manager: *mut c_void, kind: c_int) -> *const c_void;
    fn ASensorManager_createEventQueue(
        manager: *mut c_void,
        looper: *mut c_void,
        ident: c_int,
        callback: Option<unsafe extern "C" fn(c_int, c_int, *mut c_void) -> c_int>,
        data: *mut c_void,
    ) -> *mut c_void;
    fn ASensorManager_destroyEventQueue(manager: *mut c_void, queue: *mut c_void) -> c_int;
    fn ASensorEventQueue_registerSensor(
        queue: *mut c_void,
        sensor: *const c_void,
        period_microseconds: i32,
        latency_microseconds: i64,
    ) -> c_int;
    fn ASensorEventQueue_disableSensor(queue: *mut c_void, sensor: *const c_void) -> c_int;
    fn ASensorEventQueue_getEvents(queue: *mut c_void, events: *mut Event, count: usize) -> isize;
}

type Latest = Mutex<Option<[f32; 3]>>;

/// The sensor is on for as long as this lives.
pub struct GravitySensor(Arc<Latest>);

impl GravitySensor {
    pub fn start() -> io::Result<Self> {
        let latest = Arc::default();
        let reader = Arc::downgrade(&latest);
        thread::Builder::new().name("gravity".to_owned()).spawn(move || listen(&reader))?;
        Ok(Self(latest))
    }

    pub fn reading(&self) -> Option<[f32; 3]> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn listen(latest: &Weak<Latest>) {
    let Some(queue) = Queue::open() else { return };
    while queue.wait()
        && let Some(latest) = latest.upgrade()
    {
        while let Some(new) = queue.take() {
            let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
            for (axis, new) in latest.get_or_insert(new).iter_mut().zip(new) {
                *axis += SMOOTHING * (new - *axis);
            }
        }
    }
}

/// No pointer is null, and they keep it on the thread whose looper it uses.
struct Queue {
    manager: *mut c_void,
    sensor: *const c_void,
    queue: *mut c_void,
}

impl Queue {
    fn open() -> Option<Self> {
        // SAFETY: the name is a C string that lives as long as the process.
        let manager =
            unsafe { ASensorManager_getInstanceForPackage(c"org.fivefold.games".as_ptr()) };
        // SAFETY: any thread may ask for a looper, which then lives as long as that thread.
        let looper = unsafe { ALooper_prepare(ALOOPER_PREPARE_ALLOW_NON_CALLBACKS) };
        if manager.is_null() || looper.is_null() {
            return None;
        }
        let sensor = [ASENSOR_TYPE_GRAVITY, ASENSOR_TYPE_ACCELEROMETER]
            .into_iter()
            // SAFETY: the manager is not null, and is never freed. Nor are its sensors.
            .map(|kind| unsafe { ASensorManager_getDefaultSensor(manager, kind) })
            .find(|sensor| !sensor.is_null())?;
        // SAFETY: both are alive, and this looper allows a queue without a callback.
        let queue =
            unsafe { ASensorManager_createEventQueue(manager, looper, 0, None, null_mut()) };
        if queue.is_null() {
            return None;
        }
        let opened = Self { manager, sensor, queue };
        // SAFETY: the queue and the sensor are alive, and are the same manager's.
        let status = unsafe {
            ASensorEventQueue_registerSensor(queue, sensor, MICROSECONDS_BETWEEN_READINGS, 0)
        };
        (status >= 0).then_some(opened)
    }

    /// Returns whether the looper still works.
    fn wait(&self) -> bool {
        // SAFETY: `open` gave this thread a looper, and each of the three outputs may be null.
        let woken_by =
            unsafe { ALooper_pollOnce(PATIENCE_MILLISECONDS, null_mut(), null_mut(), null_mut()) };
        woken_by != ALOOPER_POLL_ERROR
    }

    fn take(&self) -> Option<[f32; 3]> {
        let mut event = Event::default();
        // SAFETY: the queue is alive, and `event` is room for the one event asked for.
        let count = unsafe { ASensorEventQueue_getEvents(self.queue, &raw mut event, 1) };
        (count > 0).then_some([event.data[0], event.data[1], event.data[2]])
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        // SAFETY: all three are alive, and nothing uses the queue after this.
        unsafe {
            ASensorEventQueue_disableSensor(self.queue, self.sensor);
            ASensorManager_destroyEventQueue(self.manager, self.queue);
        }
    }
}
