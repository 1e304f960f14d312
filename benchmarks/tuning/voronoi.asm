; Compares on the x87: each pixel finds the nearest of eight points.
; expect: 73DF
%define FRAMES 60
%include "frame.inc"
frame:  mov ax, di
        xor dx, dx
        mov bx, 320
        div bx
        add dx, bp
        mov [x], dx
        mov [y], ax
        fld dword [far_]
        mov si, points
.point: fild word [x]
        fisub word [si]
        fmul st0, st0
        fild word [y]
        fisub word [si + 2]
        fmul st0, st0
        faddp
        fcom st1
        fnstsw ax
        sahf
        jae .farther
        fxch
        mov bx, si
.farther: fstp st0
        add si, 4
        cmp si, points + 32
        jne .point
        fistp dword [x]
        add bl, [x + 1]
        mov al, bl
        stosb
        cmp di, 64000
        jne frame
        ret
x:      dw 0
y:      dw 0
far_:   dd 1.0e9
points: dw 20, 30, 300, 10, 150, 100, 60, 180, 250, 150, 400, 90, 200, 40, 110, 60
