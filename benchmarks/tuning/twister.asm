; Table lookups and 32-bit fixed point: a twisting, shaded column.
; expect: 202E
%define FRAMES 8000
%include "frame.inc"
frame:  xor dx, dx
.row:   mov ax, dx
        imul ax, bp
        sar ax, 6
        add ax, bp
        movsx ebx, al
        imul ebx, ebx
        add ebx, 20000
        xor esi, esi
        mov cx, 320
.pixel: add esi, ebx
        mov eax, esi
        shr eax, 16
        xor al, dl
        push bx
        mov bx, shades
        and al, 15
        xlatb
        pop bx
        stosb
        loop .pixel
        inc dx
        cmp dx, 200
        jne .row
        ret
shades: db 16, 18, 20, 22, 24, 26, 28, 30, 31, 29, 27, 25, 23, 21, 19, 17
